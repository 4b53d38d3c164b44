"""Why a click on the table does nothing."""

from game.cattan.barred import FACE_DOWN, why_no_bank, why_not
from game.cattan.box import CITY, ROAD, VILLAGE
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, InBank, InHand, Tile
from game.core.moves import Target
from game.core.questions import Question


def refusal(view: Table, question: Question, target: Target) -> str:
    for barred in view.barred(question):
        if barred.verb == target and barred.why:
            return barred.why
    seat = question.seat
    match question.topic, target:
        case Topic.CTHULHU, Tile():
            return (
                "Cthulhu must rise on land, where he can spend all his points if he can anywhere."
            )
        case Topic.SETTLE, Corner():
            return "A village must be two edges or more from every other building."
        case Topic.DISCARD, _ if not view.shows_hand(seat):
            return FACE_DOWN
        case Topic.TURN, InHand() | InBank():
            return why_no_bank(view, seat)
        case Topic.TURN, Edge():
            return why_not(view, seat, ROAD)
        case Topic.TURN, Corner(index):
            return why_not(view, seat, CITY if view.state.owners[index] == seat else VILLAGE)
    has_lit = any(option.move.at for option in question.options)
    return "Click one of the places that are lit." if has_lit else ""
