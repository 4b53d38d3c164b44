"""Chaugnar Faugn (IG2-09)."""

from collections.abc import Iterator

from game.core.questions import Flow
from game.core.words import count, listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose_routinely, option
from game.wars.abilities.windows import Status
from game.wars.model.battles import Side
from game.wars.model.pieces import Mark
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import GREAT_OLD_ONE, Kind
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_one import PACK
from game.wars.phases.books import check_positions

CHAUGNAR_FAUGN = Kind(
    "chaugnar-faugn", "Chaugnar Faugn", GREAT_OLD_ONE, 4, 3, text="Independent.", neutral=True
)
CARD = independent(PACK, {CHAUGNAR_FAUGN: 1})
MIRI_NIGRI = CARD.card(
    "miri-nigri", "Miri Nigri", "Wherever he is, you roll 3 more dice in a Battle at your Gate."
)
CURSE = spellbook(
    CARD,
    "curse-of-chaugnar-faugn",
    "Curse of Chaugnar Faugn",
    "Earned by an Action: discard 2 Elder Signs. The bag lies face up, and you pick every Elder "
    "Sign that anybody receives.",
)
DISCARD = Term(
    "earn-the-curse",
    "Discard 2 Elder Signs",
    part_of=CURSE,
    label="{name} for the Curse of Chaugnar Faugn",
    warning="Your two lowest Elder Signs leave the game, for no Doom.",
)
HAND = Way("hand-a-sign", "{rival} gets a {0}", "{0}")
# Signs are earned where nobody can be asked anything, so they are picked at the next checkpoint.
OWED = Mark("signs-owed", "signs-owed")
DEALER = Mark("sign-dealer", "sign-dealer")


@MIRI_NIGRI.on(windows.SIDE_COMBAT)
def miri_nigri(game: Table, seat: int, dice: int, side: Side) -> int:
    return dice + 3 if seat in game.gates_in(side.area) else dice


@requirement(CARD, CURSE).on(windows.ACTIONS)
def discard(game: Table, seat: int) -> Iterator[Action]:
    def do() -> None:
        for value in sorted(game[seat].signs)[:2]:
            game.discard_sign(seat, value)
        earn(game, seat, CURSE)
        game.revealed = True

    barred = "" if len(game[seat].signs) >= 2 else "Needs 2 Elder Signs."
    yield Action(DISCARD, do=do, barred=barred, grave=True)


@CURSE.on(windows.BAG_IS_OPEN)
def face_up(game: Table, seat: int, is_open: bool) -> bool:
    return True


@CURSE.on(windows.STATUS)
def status(game: Table, seat: int) -> Iterator[Status]:
    worths = listed(f"{game.state.bag.count(value)} worth {value}" for value in (1, 2, 3))
    yield Status(f"The bag of Elder Signs holds {worths}.", CHAUGNAR_FAUGN.id)


@CURSE.on(windows.SIGNS_DUE)
def hold_back(game: Table, seat: int, signs: int, earner: int) -> int:
    if not (signs and game.state.bag):
        return signs
    game.set_mark(DEALER, seat)
    game.set_mark(OWED, game.mark(OWED, earner) + signs, earner)
    game.say(earner, f"is owed {count(signs, 'Elder Sign')}.")
    return 0


# The table's rule, since he may have died in the Battle that earned them.
@CARD.rule(part_of=CURSE).on(windows.CHECKPOINT, Stage.LATE)
def deal(game: Table, _: int) -> Flow[None]:
    while DEALER.id in game.state.marks:
        dealer = game.clear_mark(DEALER)
        for seat in game.order(game.lead):
            for _ in range(game.clear_mark(OWED, seat)):
                yield from _deal_one(game, dealer, seat)
        check_positions(game)


def _deal_one(game: Table, dealer: int, seat: int) -> Flow[None]:
    if not game.state.bag:
        game.draw_signs(seat, 1)
        return
    # The last is the usual answer: the best for oneself, and the worst for an enemy.
    values = sorted(set(game.state.bag), reverse=seat != dealer)
    choices = {option(game, HAND, value, rival=seat): value for value in values}
    prompt = f"{CURSE.name}: pick an Elder Sign for {game.name(seat)}"
    value = yield from choose_routinely(dealer, CURSE, prompt, choices)
    game.say(dealer, f"picks a {value} for {game.name(seat)}.")
    game.hand_sign(seat, value)
