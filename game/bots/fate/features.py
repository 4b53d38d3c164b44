"""The figures that tell how well a cult is placed. `tools/tune.py` learns what each is worth."""

from game.bots.fate.assessment import CEREMONY
from game.fate.state import ABYSS, LODGE, OTHER_WORLDS
from game.fate.table import Table


def features(game: Table, seat: int) -> dict[str, float]:
    cult = game[seat]
    late = min(1.0, max(game[other].summon for other in game.seats) / game.goal)
    dice = cult.cultists[OTHER_WORLDS]
    backs = [card.back for card in cult.hand]
    has_key = game.gates_held(seat) > 0 or len(set(backs)) < len(backs)
    goes_next = game.state.active == seat and game.state.piece != OTHER_WORLDS
    rite = dice / 2 if has_key else 0
    figures = {
        "way-to-the-rite": rite,
        "rite-next": rite if goes_next else 0,
        "ceremony": game.controls(seat, CEREMONY, 1),
        "nearly-there": max(0, cult.summon + dice // 2 + 3 - game.goal) / 2,
        "hand": len(backs) / 2,
        "summon": cult.summon,
        "dice": dice,
        "control": game.controls(seat, OTHER_WORLDS, 1),
        "in-reach": cult.summon + (dice + 1) / 2 >= game.goal,
        "next": game.state.active == seat,
        "altar": sum(cult.cultists[1:ABYSS]) / 3,
        "lodge": min(4, cult.cultists[LODGE + seat]) / 2,
        "signs": cult.signs / 2,
        "many-signs": max(0, cult.signs - 5),
        "investigators": game.state.investigators[LODGE + seat] / 3,
        "gates": game.gates_held(seat),
        "reserve": len(cult.reserve),
        "artifacts": len(cult.artifacts),
        "curses": len(cult.curses),
        "monster": bool(cult.monster),
    }
    early = {f"early-{name}": figure * (1 - late) for name, figure in figures.items()}
    return early | {f"late-{name}": figure * late for name, figure in figures.items()}
