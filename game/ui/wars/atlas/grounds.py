"""What each area of Yuggoth is made of: its colour, and the things scattered over it."""

import re
import zlib
from typing import NamedTuple

from game.boards.data import Area


class Ground(NamedTuple):
    colour: str
    motifs: str  # drawings in assets/terrain; the first is the commonest


# Keyed by the start of a word in the area's name or features. The first match wins.
SEAS = {
    "slime": Ground("#345a36", "bubble"),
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
    "postern": Ground("#1c4234", ""),
    "malachite": Ground("#26604f", ""),
    "painite": Ground("#3e6440", ""),
    "pyramid": Ground("#2a6240", ""),
    "laboratory": Ground("#4c4e4e", "rocks crater peak"),
    "overlook": Ground("#5e5540", "rocks"),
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


def ground_of(area: Area) -> Ground:
    known, others = (SEAS, _ANY_SEA) if area.ocean else (LANDS, _ANY_LAND)
    words = re.findall(r"\w+", " ".join((area.name, *area.features)).lower())
    matches = (known[key] for key in known if any(word.startswith(key) for word in words))
    ground = next(matches, others[seed_of(area) % len(others)])
    return ground._replace(colour=area.color or ground.colour)
