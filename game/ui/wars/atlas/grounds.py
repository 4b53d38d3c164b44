"""What each area is made of: its colour, and the things scattered over it."""

import re
import zlib

from game.boards.data import Area
from game.boards.symbols import Ground, Relief
from game.wars.game import Wars

# By the words of an area's `ground`.
CHOSEN = {
    "ice": Ground("#9ab4c8", "drift glacier"),
    "tundra": Ground("#5c6660", "lichen rocks"),
    "forest": Ground("#38563e", "conifers conifers broadleaf"),
    "plains": Ground("#5a663a", "grass broadleaf"),
    "mountains": Ground("#62584a", "peak"),
    "desert": Ground("#846a40", "dune dune rocks"),
    "jungle": Ground("#2e5c34", "palms broadleaf"),
    "savanna": Ground("#6c6236", "grass acacia acacia"),
    "floes": Ground("#385e74", "floe wave"),
    "waves": Ground("#22486c", "wave"),
}
# Keyed by the start of a word in the area's name. The first match wins.
SEAS = {
    "methane": Ground("#1e5860", "wave bubble"),
    "ammonia": Ground("#3e4a7c", "wave floe"),
    "oxygen": Ground("#2a5678", "wave"),
    "polar": Ground("#385e74", "floe"),
    "nitrogen": Ground("#22486c", "wave"),
    "argon": Ground("#34466e", "wave"),
    "pitch": Ground("#263650", "wave bubble"),
    "helium": Ground("#25606e", "wave"),
    "neon": Ground("#463e6e", "wave"),
}
LANDS = {
    "spore": Ground("#57404e", "mushroom spores"),
    "fung": Ground("#4c4440", "fungus spores"),
    "toxi": Ground("#544c30", "pool crack rocks"),
    "radiation": Ground("#5c5036", "crystal crater crack"),
    "steppe": Ground("#4c4c52", "shards crack"),
    "empt": Ground("#3c3938", "crack crater"),
    "xax": Ground("#624838", "dune ruin"),
    "desolation": Ground("#58463c", "peak crater ruin"),
    "ghooric": Ground("#523c40", "crater shards"),
    "mine": Ground("#583e32", "mine peak"),
    "terrace": Ground("#5a4a38", "terrace rocks"),
    "bridge": Ground("#4c4a42", "bridge rocks"),
    "tower": Ground("#484248", "tower"),
    "mount": Ground("#504a46", "peak"),
    "desert": Ground("#625436", "dune"),
    "ruin": Ground("#524c40", "ruin rocks"),
    "crater": Ground("#4e4642", "crater"),
}
# For names that say nothing of the ground.
_ANY_SEA = [SEAS[key] for key in ("methane", "oxygen", "nitrogen", "argon", "helium", "ammonia")]
_ANY_LAND = [
    LANDS[key] for key in ("spore", "steppe", "xax", "desolation", "ghooric", "mount", "desert")
]


def seed_of(area: Area) -> int:
    """The same in every run, which `hash` is not."""
    return zlib.crc32(area.name.encode(errors="replace"))


def is_built(area: Area, relief: Relief) -> bool:
    return any(symbol.relief is relief for symbol in Wars.legend.symbols_in(area))


def _of_symbols(area: Area) -> Ground | None:
    """That of the symbol which is built highest."""
    for symbol in sorted(Wars.legend.symbols_in(area), key=lambda symbol: -symbol.relief):
        for ground in symbol.grounds:
            if ground.ocean == area.ocean and ground.named in area.name.lower():
                return ground
    return None


def _of_name(area: Area) -> Ground:
    known, others = (SEAS, _ANY_SEA) if area.ocean else (LANDS, _ANY_LAND)
    words = re.findall(r"\w+", area.name.lower())
    matches = (known[key] for key in known if any(word.startswith(key) for word in words))
    return next(matches, others[seed_of(area) % len(others)])


def grounds_of(area: Area) -> list[Ground]:
    """In bands of one height, from north to south."""
    grounds = [CHOSEN[word] for word in area.ground] or [_of_symbols(area) or _of_name(area)]
    return [ground._replace(colour=area.color or ground.colour) for ground in grounds]


def span_of(area: Area) -> tuple[float, float]:
    """The top of its first band, and the bottom of its last."""
    ys = [y for shape in area.shapes for _, y in shape]
    return min(ys, default=0), max(ys, default=0)


def band_at(share: float, grounds: list[Ground]) -> Ground:
    """This share of the way from north to south."""
    return grounds[max(0, min(len(grounds) - 1, int(share * len(grounds))))]


def ground_of(area: Area) -> Ground:
    """That on which its armies stand."""
    top, bottom = span_of(area)
    return band_at((area.units[1] - top) / max(1, bottom - top), grounds_of(area))
