"""The Leng Spider (NM-15)."""

from game.core.questions import Flow
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import choose, option, optional
from game.wars.model.battles import Battle, Side
from game.wars.model.stages import Counting
from game.wars.model.table import Table
from game.wars.model.terms import Way
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.dreamlands_underworld import PACK
from game.wars.neutrals.purchases import for_sale

LENG_SPIDER = Kind("leng-spider", "Leng Spider", MONSTER, 2, 1, neutral=True)
CARD = for_sale(PACK, LENG_SPIDER, 3)
BLOODTHIRST = CARD.card(
    "bloodthirst",
    "Bloodthirst",
    "After the dice, each Leng Spider in the Battle may turn two Pains into one Kill, among your "
    "results or your opponent's.",
    done="Keep them",
)
OURS = Way("score-a-kill", "Score {0:Kill} and {1:Pain}")
THEIRS = Way("suffer-a-kill", "Suffer {0:Kill} and {1:Pain}")


def _results(side: Side) -> str:
    return f"{count(side.kills, 'Kill')} and {count(side.pains, 'Pain')}"


@BLOODTHIRST.on(windows.CONVERTING, Counting.TRADE)
def bloodthirst(game: Table, seat: int, battle: Battle) -> Flow[None]:
    if not (side := battle.side(seat)):
        return
    enemy = battle.enemy(side)
    for _ in side.of(LENG_SPIDER):
        choices = {
            option(game, way, each.kills + 1, each.pains - 2): each
            for way, each in ((OURS, side), (THEIRS, enemy))
            if each.pains >= 2 and not each.untouchable
        }
        so_far = f"you score {_results(side)}, and suffer {_results(enemy)}"
        prompt = f"{BLOODTHIRST.name}: {so_far}. Turn two Pains into a Kill?"
        scorer = yield from choose(game, seat, BLOODTHIRST, prompt, optional(choices))
        if scorer is None:
            return
        scorer.kills, scorer.pains = scorer.kills + 1, scorer.pains - 2
        whose = game.its(seat) if scorer is side else "the enemy's"
        game.say(seat, f"turns two of {whose} Pains into a Kill.", battle.area)
