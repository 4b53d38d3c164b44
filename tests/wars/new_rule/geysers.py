"""A map rule with no art and no plan for the bots."""

from game.boards.symbols import AreaProperty, Ground, Partner, Symbol
from game.core.setup import Setting
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Status
from game.wars.model.pieces import Mark

FIERCE = Setting("fierce_geysers", "Fierce Geysers", "Geysers give twice the Power.")
ERUPTIONS = Mark("eruptions", "Eruptions", shown=True)
GEYSERS = Feature(
    "geysers",
    "Geysers",
    lambda game: bool(game.featuring(GEYSER)),
    settings=(FIERCE,),
    marks=(ERUPTIONS,),
)
STEAM = GEYSERS.rule("steam", "Steam", "A controlled Gate here also gathers the Geyser's heat.")
GEYSER = Symbol(
    "geyser",
    STEAM.summary,
    needs=Partner("hot-spring", "the Geyser has no Hot Spring."),
    token="geyser",
    landmark="geyser",
    grounds=(Ground("#702820", "vent rocks"),),
)
SPRING = Symbol("hot-spring", "It feeds the Geysers.", is_unique=True)
HEAT = AreaProperty("heat", (1, 2, 10), GEYSER, "heat {}")


@STEAM.on(windows.INCOME)
def steam(game, _, seat):
    heat = sum(sum(HEAT.of(game.areas[area])) for area in game.gate_areas(seat))
    yield heat * (2 if game.setup.options[FIERCE.name] == "on" else 1), STEAM


@STEAM.on(windows.GATHERED)
def erupt(game, _):
    game.set_mark(ERUPTIONS, game.mark(ERUPTIONS) + 1)


@STEAM.on(windows.STATUS)
def status(game, _):
    yield Status(f"Eruptions so far: {game.mark(ERUPTIONS)}.")
