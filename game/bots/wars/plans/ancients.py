"""The Ancients: cheap spellbooks first, four Cathedrals, then a Ritual every round."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import Plan, action, answer
from game.core.decisions import Option
from game.wars.abilities.windows import Action
from game.wars.factions import ancients
from game.wars.factions.ancients import REANIMATED, UN_MAN, YOTHAN
from game.wars.model.units import CULTIST, NOBODY, Unit

CHEAPENED_BY = {
    UN_MAN.name: ancients.FESTIVAL.name,
    REANIMATED.name: ancients.BRAINLESS.name,
    YOTHAN.name: ancients.EXTINCTION.name,
}


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    """A Cultist is drawn to each kind of area that lacks both a Cathedral and a builder."""
    game = bot.game
    taken = set(ancients.consecrated(game))
    if unit.kind.type != CULTIST or len(taken) == len(ancients.CLASSES):
        return 0.0
    taken |= {
        game.areas[site].glyph
        for site in game.on_board
        if any(other is not unit and other.kind.type == CULTIST for other in bot.mine(site))
    }
    sites = [site for site in game.on_board if game.areas[site].glyph not in taken]
    haste = min(2.0, 0.7 + 0.3 * game.state.round)
    if area in sites:
        return haste * 7.0 - 0.6 * ancients.cathedral_cost(game, area)
    return haste * 2.5 * (steps_to(game, area, sites) == 1)


def _urge(bot: Assessment, wanted: Action) -> float:
    book = CHEAPENED_BY.get(wanted.about) if wanted.name.startswith("Summon") else None
    return 0.0 if not book else 1.5 if book in bot.me.books else -4.0


Plan(
    ancients.ANCIENTS.id,
    tuple(
        book.name
        for book in (
            ancients.BRAINLESS,
            ancients.CONSECRATION,
            ancients.FESTIVAL,
            ancients.UNHOLY_GROUND,
            ancients.EXTINCTION,
            ancients.WORSHIP,
        )
    ),
    _pull,
    _urge,
)


@action(ancients.BUILD)
def build_cathedral(bot: Assessment, wanted: Action) -> float:
    """A Cathedral earns a spellbook and Elder Signs, and keeps Great Old Ones away."""
    assert wanted.area is not None
    new = (bot.game.areas[wanted.area].glyph or "no-glyph") not in bot.me.met
    held = bot.holder(wanted.area) not in (None, NOBODY)
    return 5.0 + 5.0 * new + 1.0 * held - 1.2 * wanted.cost


@action(ancients.CHEAP_GIFT)
def cheap_gift(bot: Assessment, wanted: Action) -> float:
    """A spellbook for no Power, and the gift is small."""
    return 7.5


@action(ancients.COSTLY_GIFT)
def costly_gift(bot: Assessment, wanted: Action) -> float:
    """The longer you wait, the fewer big Monsters are left in your enemies' pools."""
    return 9.0 if bot.endgame or len(bot.me.books) == 5 else 3.5 * bot.game.state.round - 7


@answer("gift")
def gift(bot: Assessment, option: Option) -> float:
    """Take the Monster that usually costs most."""
    return float(option.facts.cost)


def _jump(bot: Assessment, unit: Unit, to: int) -> float:
    # Nobody can take over a Gate in the Doom Phase.
    held = 6.0 * bool(bot.game.gate_under(unit))
    return bot.worth(unit, to) - bot.worth(unit, unit.place) - held - 0.5


@action(ancients.DEMATERIALIZATION.name)
def dematerialize(bot: Assessment, wanted: Action) -> float:
    """That unit does more good far away."""
    assert wanted.unit and wanted.area is not None
    return _jump(bot, wanted.unit, wanted.area)


@answer(ancients.DEMATERIALIZATION.name)
def goes_too(bot: Assessment, option: Option) -> float:
    """Send along whoever does more good there."""
    return 0.0 if option.facts is None else _jump(bot, option.facts, bot.decision.facts)


@answer(ancients.UNHOLY_GROUND.name)
def unholy_ground(bot: Assessment, option: Option) -> float:
    """Give up a Cathedral that is cheap to rebuild, and not the one in the Battle."""
    game, area = bot.game, option.facts
    battle = game.battle
    assert battle
    if area is None:
        return 0.0
    if any(side.untouchable for side in battle.sides):
        return -1.0
    builder = any(unit.kind.type == CULTIST for unit in bot.mine(area))
    shelter = 2.0 if area == battle.area else 0.0
    return 6.0 + 2.0 * builder - ancients.cathedral_cost(game, area) - shelter
