"""pytmx's reading of a map, and the questions that we ask of it."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import pytmx

from game.boards.data import Point
from game.boards.problems import MapError
from game.boards.tiled.prepass import PREFIX, Prepass

_GID_BITS = 28
_GID_MASK = (1 << _GID_BITS) - 1


@dataclass
class Tile:
    """One of a tileset's, as a cell or an object has turned it."""

    kind: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    image: str = ""  # its key among the map's images
    box: tuple[int, int, int, int] = (0, 0, 0, 0)  # in that image
    colour_key: str = ""
    flips: int = 0  # 8 across, 4 upside down, 2 diagonally or by 60 degrees, 1 by 120
    offset: Point = (0, 0)
    alignment: str = "unspecified"
    fills_cell: bool = False
    keeps_aspect: bool = False
    is_animated: bool = False


def properties_of(values: dict[str, Any]) -> dict[str, str]:
    """The author's own. pytmx mixes a tile's attributes in with them."""
    own = (name for name in values if name.startswith(PREFIX))
    return {name.removeprefix(PREFIX): values[name] or "" for name in own}


def class_of(word: str | None) -> str:
    return (word or "").strip().lower()


class Parsed(pytmx.TiledMap):  # type: ignore[misc]
    def __init__(self, prepass: Prepass) -> None:
        super().__init__(invert_y=False)
        self.filename, self._images = "", prepass.images
        self._flips: dict[int, int] = {}
        self.tile = cache(self._tile)
        try:
            self.parse_xml(prepass.root)
        except Exception as error:  # pytmx raises bare ones, and lets any other through
            raise MapError(f"a part cannot be read ({error}). Save it again in Tiled.") from error
        # Why tilesets could not be read.
        self.troubles = [each.trouble for each in self.tilesets if hasattr(each, "trouble")]

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        """pytmx's own takes the flag for 120 degrees as part of the number."""
        flips = tiled_gid >> _GID_BITS & 15
        gid: int = self.register_gid(tiled_gid & _GID_MASK, flips)
        self._flips[gid] = flips
        return gid

    def _tile(self, gid: int) -> Tile:
        """By pytmx's own number for it."""
        number = self.tiledgidmap[gid]
        unknown = MapError(f"tile {number} is in no tileset. Paint over it or erase it.")
        if all(number < tileset.firstgid for tileset in self.tilesets):
            raise unknown
        tileset, facts = self.get_tileset_from_gid(gid), self.tile_properties.get(gid, {})
        if trouble := getattr(tileset, "trouble", ""):
            raise MapError(trouble)
        frames = facts.get("frames")
        tile = Tile(
            class_of(facts.get("type")),
            properties_of(facts),
            flips=self._flips[gid],
            offset=(float(tileset.offset[0]), float(tileset.offset[1])),
            alignment=getattr(tileset, "objectalignment", "unspecified"),
            fills_cell=getattr(tileset, "tilerendersize", "") == "grid",
            keeps_aspect=getattr(tileset, "fillmode", "") == "preserve-aspect-fit",
            is_animated=bool(frames),
        )
        # Of pytmx's numbers for a frame's tile, only the first is sure to have its facts.
        shown = self.gidmap[self.tiledgidmap[frames[0].gid]][0][0] if frames else gid
        own = self.tile_properties.get(shown, {})
        if own.get("source"):
            x, y, w, h = (int(float(own.get(name, 0))) for name in ("x", "y", "width", "height"))
            tile.image, tile.box, tile.colour_key = own["source"], (x, y, w, h), own["trans"] or ""
        elif tileset.source and self.images[shown]:
            tile.image, tile.box, _ = self.images[shown]
            tile.colour_key = tileset.trans or ""
        elif tileset.source and self._images.trouble(tileset.source):
            tile.image, tile.box = tileset.source, (0, 0, tileset.tilewidth, tileset.tileheight)
        elif tileset.source or not facts:
            raise unknown
        return tile
