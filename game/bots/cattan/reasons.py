"""What Hint says of the option that it points at."""

from game.cattan import moves
from game.cattan.box import CITY, ROAD, VILLAGE, Card
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.core.moves import Move
from game.core.questions import AnyTopic, Option, Question

_BY_TOPIC: dict[AnyTopic, str] = {
    Topic.SETTLE: "It has the best numbers for the resources that you lack.",
    Topic.ROAD: "It leads towards a good place for a village.",
    Topic.TURN: "Nothing else is worth doing yet.",
    Topic.DRAFT: "Offer a card you can spare for one that you lack.",
    Topic.RESPOND: "Trade when it helps you, and the other is not near the win.",
    Topic.DEAL: "That deal helps you most, and your rival least.",
    Topic.RESOURCE: "It brings you nearest to your next building.",
    Topic.RIVAL: "Rob the leader.",
    Topic.DISCARD: "You can best spare that card.",
    Topic.ROBBER: "It blocks the most of your leading rivals' production, and none of yours.",
    Topic.CTHULHU: (
        "It does the least harm, except to a rival near the win: if the island falls, you lose too."
    ),
    Topic.DESTROY: "Spare villages, above all a last one, unless their owner is near the win.",
}
_BY_MOVE: dict[type[Move], str] = {
    moves.Buy: "These cards are not needed for anything better.",
    moves.BankTrade: "It gets you the card that you lack.",
    moves.Draft: "A rival may swap a card that you lack for one you can spare.",
    moves.Play: "The card does more good now than in your hand.",
    moves.Splinter: "The village does least harm with the player who trails.",
}
_BY_PIECE = {
    ROAD: "It leads towards a good place for a village, or towards the Longest Road.",
    VILLAGE: "A village is a point, and collects from three more tiles.",
    CITY: "A city is a point, and doubles what that corner collects.",
}


def reason(view: Table, question: Question, option: Option) -> str:
    move = option.move
    if question.topic is Topic.TURN and isinstance(move, moves.Build):
        return _BY_PIECE[move.piece]
    if question.about == Card.MONOPOLY:
        return "The bank shows that your rivals hold the most of it."
    return _BY_MOVE.get(type(move), _BY_TOPIC[question.topic])
