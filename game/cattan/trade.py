"""Trade with the bank and between players (CAT-40 to CAT-47)."""

from game.boards.data import RESOURCES
from game.cattan.state import KINDS, Offer
from game.cattan.table import Table, cards_text
from game.core.decisions import CANCEL, Barred, Decision, Flow, Option

BANK = "Bank"
MOST_CARDS = 8  # of one side of an offer
MOST_OFFERS, BOT_OFFERS = 10, 3  # in a turn (CAT-47, CAT-46)
PROPOSE, ACCEPT = Option("done", "Offer", "offer"), Option("accept", "Accept", "accept")
COUNTER, REFUSE = Option("counter", "Counter", "counter"), Option("no", "Refuse")
GIVE_UP = Option(CANCEL.id, "Refuse")  # dropping a counter-offer turns the offer down


def _bank_option(rate: int, give: int, get: int) -> Option:
    deal = (BANK, give, get)
    label = f"{rate} {RESOURCES[give]} for 1 {RESOURCES[get]}"
    return Option(
        f"bank {RESOURCES[give]} {RESOURCES[get]}",
        label,
        deal,
        BANK,
        (f"hand:{give}", f"bank:{get}"),
        facts=deal,
    )


BANK_OPTIONS = {
    rate: [[_bank_option(rate, give, get) for get in KINDS] for give in KINDS] for rate in (2, 3, 4)
}
_GIVE, _WANT = (
    [
        Option(
            f"{side.lower()} {name}",
            f"{side} {name}",
            (side, kind),
            at=(f"{row}:{kind}",),
            facts=(side, kind),
        )
        for kind, name in enumerate(RESOURCES)
    ]
    for side, row in (("Give", "hand"), ("Want", "bank"))
)


def with_bank(game: Table, seat: int, give: int, get: int) -> None:
    rate = game.rates(seat)[give]
    game.gain(seat, give, -rate)
    game.gain(seat, get)
    if game.log is not None:
        game.tell(
            "trade",
            f"{game.name(seat)} gives the bank {BANK_OPTIONS[rate][give][get].label}.",
            seat,
        )


def terms(offer: Offer) -> str:
    return f"{cards_text(offer.gives)} for {cards_text(offer.wants)}"


def _draft(game: Table, seat: int, answering: Offer | None = None) -> Flow[Offer | None]:
    """Card by card, so that an illegal offer cannot be put together (CAT-44)."""
    gives, wants, hand = [0] * 5, [0] * 5, game[seat].hand
    while True:
        offer = game.state.offer = Offer(seat, tuple(gives), tuple(wants))
        options = [
            _GIVE[k]
            for k in KINDS
            if not wants[k] and gives[k] < hand[k] and sum(gives) < MOST_CARDS
        ]
        options += [_WANT[k] for k in KINDS if not gives[k] and sum(wants) < MOST_CARDS]
        why = "" if any(gives) and any(wants) else "Each side must give at least one card."
        why = "You have made this offer already." if offer in game.state.offered else why
        ready, barred = not why, [Barred("Offer", why)] * bool(why)
        prompt = "click cards in the Give row and the Get row, then Offer"
        options += [PROPOSE] * ready + [GIVE_UP if answering else CANCEL]
        step = (yield Decision(seat, prompt, options, "trade", answering, True, barred.copy)).value
        if step in (None, PROPOSE.value):
            game.state.offer = None
            return offer if step else None
        (gives if step[0] == "Give" else wants)[step[1]] += 1


def with_players(game: Table, seat: int) -> Flow[None]:
    state = game.state
    state.drafts += 1
    offer = yield from _draft(game, seat)
    if offer is None:
        return
    state.offered.append(offer)
    game.tell("offer", f"{game.name(seat)} offers {terms(offer)}.", seat)
    deals = []
    for rival in game.rivals(seat):
        if game[rival].held and (deal := (yield from _respond(game, rival, offer))):
            label = f"{game.name(rival)} (seat {rival + 1}) gives {terms(deal)}"
            deals.append((deal, Option(f"seat-{rival + 1}", label, deal, facts=deal)))
    options = [option for deal, option in deals if game.holds(seat, deal.wants)]
    game.revealed = True
    if not deals:
        game.tell("news", "Nobody takes the offer.", seat)
    elif deal := (
        yield Decision(
            seat, "trade with whom?", [*options, Option("no", "Nobody")], "deal", private=True
        )
    ).value:
        game.hand_over(seat, deal.seat, deal.wants)
        game.hand_over(deal.seat, seat, deal.gives)
        game.revealed = True
        text = f"{game.name(deal.seat)} gives {game.name(seat)} {terms(deal)}."
        game.tell("deal", text, seat, hits=(deal.seat,))


def _respond(game: Table, seat: int, offer: Offer) -> Flow[Offer | None]:
    """Everyone with cards is asked, since silence would betray a hand."""
    game.state.offer = offer
    able = game.holds(seat, offer.wants)
    barred = [] if able else [Barred("Accept", f"You do not hold {cards_text(offer.wants)}.")]
    prompt = f"{game.name(offer.seat)} offers you {terms(offer)}"
    reply = (
        yield Decision(
            seat, prompt, [*[ACCEPT] * able, COUNTER, REFUSE], "respond", offer, True, barred.copy
        )
    ).value
    game.state.offer = None
    deal = Offer(seat, offer.wants, offer.gives) if reply == ACCEPT.value else None
    if reply == COUNTER.value:
        deal = yield from _draft(game, seat, offer)
    said = (
        "refuses"
        if not deal
        else "accepts"
        if reply == ACCEPT.value
        else f"would give {terms(deal)}"
    )
    game.tell("reply", f"{game.name(seat)} {said}.", seat)
    return deal
