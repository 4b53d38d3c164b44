"""Set-up (FATE-10 to FATE-18, FATE-75)."""

from game.core.decisions import Decision, Flow, Option
from game.core.setup import Setup
from game.fate import monsters
from game.fate.state import ABYSS, LODGE, RING, Card
from game.fate.table import Table

NEW_GODS = ("ghatanothoa", "yig", "dagon", "shub-niggurath")


def with_monsters(setup: Setup) -> bool:
    """BFB-43."""
    return setup.on("monsters") or (setup.options["monsters"] == "advised" and len(setup.seats) > 1)


def supply(game: Table) -> None:
    """The decks, and every figure where it starts."""
    state, box, setup = game.state, game.box, game.setup
    sets = ["base", *["beasts"] * setup.on("beast_spells"), *["monsters"] * with_monsters(setup)]
    state.deck = [
        Card(key, back)
        for key, spell in box.spells.items()
        if spell.set in sets
        for back in spell.backs
    ]
    state.gates, state.columns = game.figures.gates, [[] for _ in RING]
    state.artifacts = state.dice.shuffled([Card(key) for key in box.artifacts])
    curses = [
        Card(key)
        for key, curse in box.curses.items()
        if curse.condition != "leading" or len(game.seats) > 1
    ]
    state.curses = state.dice.shuffled(curses)
    state.investigators = [1 + setup.on("wily")] * 6 + [0] * (1 + len(game.cults))
    for index, cult in enumerate(state.cults):
        cult.cultists = [1] * 6 + [game.figures.cultists_in_abyss] + [0] * len(game.cults)
        cult.cultists[ABYSS if game.is_shadow(index) else LODGE + index] += (
            game.figures.cultists_in_lodge
        )


def stock_monsters(game: Table) -> None:
    """BFB-09, BFB-37."""
    if with_monsters(game.setup):
        banned = "mi-go" if any(cult.god == "ghatanothoa" for cult in game.state.cults) else ""
        game.state.monsters = game.state.dice.shuffled(
            [Card(key) for key in game.box.monsters if key != banned]
        )


def god_pool(game: Table) -> list[str]:
    setup = game.setup
    left_out = set() if setup.on("new_gods") else set(NEW_GODS)
    left_out |= set() if with_monsters(setup) else {"shub-niggurath"}
    left_out |= {"ghatanothoa", "shub-niggurath"} if len(setup.seats) == 1 else set()
    return [
        god
        for god in game.box.gods
        if god not in left_out | {cult.god for cult in game.state.cults}
    ]


def deal(game: Table) -> Flow[None]:
    state, kept = game.state, dict[int, str]()
    pool = state.dice.shuffled(god_pool(game))
    for seat in (
        s for s in (state.first, *game.rivals(state.first)) if s in game.seats and not game[s].god
    ):
        dealt = (
            [pool.pop(), pool.pop()] if len(pool) > len(game.seats) - len(kept) else [pool.pop()]
        )
        options = [
            Option(god, game.box.gods[god].name, god, about=game.box.gods[god].name, facts=god)
            for god in dealt
        ]
        kept[seat] = (
            yield Decision(seat, "which Elder God do you serve?", options, "god", private=True)
        ).value
    for seat, god in kept.items():
        game[seat].god = god
        game.tell(
            "action", f"Cult {seat + 1} serves {game.name(seat)}.", seat, about=game.name(seat)
        )
    stock_monsters(game)
    monsters.deal_offer(game)
    for place in RING:
        game.add_to_column(place, list(filter(None, [game.top_spell()])))
    for seat in game.seats:
        game.draw(seat, game.figures.hand)
    state.begun = True
