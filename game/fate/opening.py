"""Set-up (FATE-10 to FATE-18, FATE-75)."""

from game.core.data import NOBODY
from game.core.questions import Flow, Option, choose
from game.fate import events, monsters
from game.fate.moves import PickGod, Topic
from game.fate.settings import gods_to_deal, with_monsters
from game.fate.state import ABYSS, LODGE, RING, Card
from game.fate.table import Table
from game.fate.targets import DECK, MONSTER_RESERVE


def supply(game: Table) -> None:
    """The decks, and every figure where it starts."""
    state, box, setup = game.state, game.box, game.setup
    sets = {"base": True, "beasts": setup.on("beast_spells"), "monsters": with_monsters(setup)}
    state.deck = [
        Card(key, back)
        for key, spell in box.spells.items()
        if sets[spell.set]
        for back in spell.backs
    ]
    state.gates, state.columns = game.figures.gates, [[] for _ in RING]
    state.artifacts = state.dice.shuffled([Card(key) for key in box.artifacts])
    curses = list(box.curses)
    if game.is_solo:
        curses = [key for key in curses if box.curses[key].condition != "leading"]
    state.curses = state.dice.shuffled([Card(key) for key in curses])
    lodges = [0 for _ in game.cults]
    on_each = 2 if setup.on("wily") else 1
    state.investigators = [*(on_each for _ in RING), 0, *lodges]
    for index, cult in enumerate(state.cults):
        cult.cultists = [*(1 for _ in RING), game.figures.cultists_in_abyss, *lodges]
        home = ABYSS if game.is_shadow(index) else LODGE + index
        cult.cultists[home] += game.figures.cultists_in_lodge


def stock_monsters(game: Table) -> None:
    """BFB-09, BFB-37."""
    if not with_monsters(game.setup):
        return
    faces = list(game.box.monsters)
    if any(cult.god == "ghatanothoa" for cult in game.state.cults):
        faces.remove("mi-go")
    game.state.monsters = game.state.dice.shuffled([Card(face) for face in faces])
    game.emit(events.Shuffled(len(faces), None, MONSTER_RESERVE))


def deal(game: Table) -> Flow[None]:
    yield from _deal_gods(game)
    stock_monsters(game)
    monsters.deal_offer(game)
    for place in RING:
        if card := game.top_spell():
            game.add_to_column(place, card, DECK)
    for seat in game.seats:
        game.draw(seat, game.figures.hand)
    game.state.begun = True


def _deal_gods(game: Table) -> Flow[None]:
    """FATE-12, FATE-13, FATE-82."""
    state, dealt = game.state, game.dealt_gods
    pool = dealt[NOBODY] = state.dice.shuffled(gods_to_deal(game.setup))
    waiting = [s for s in (state.first, *game.real_rivals(state.first)) if not game[s].god]
    for served, seat in enumerate(waiting, 1):
        dealt[seat] = [pool.pop()]
        if len(pool) > len(waiting) - served:
            dealt[seat].append(pool.pop())
    for seat in waiting:
        choices = {Option(god, PickGod(god)): god for god in dealt[seat]}
        prompt = "which Elder God do you serve?" if len(choices) > 1 else "take your Elder God"
        kept = yield from choose(seat, Topic.GOD, prompt, choices, private=True)
        if kept != dealt[seat][0]:
            dealt[seat].reverse()
    for seat in waiting:
        game[seat].god = dealt[seat][0]
        game.emit(events.GodChosen(seat, game[seat].god))
    dealt.clear()
