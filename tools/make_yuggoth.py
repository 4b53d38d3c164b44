"""Write the seven Yuggoth boards to maps/. Run as `python -m tools.make_yuggoth`."""

from collections.abc import Iterator

from tools import yuggoth_sketch as sketch
from tools.wars_tmx import Drawn, is_within, write_board
from tools.yuggoth_shapes import anchors, outlines

NOTE = "This layout is our own, not the publisher's."


def _facts(name: str, layout: sketch.Layout) -> dict[str, str]:
    small = sketch.SMALL_EAST in layout.steps
    dice = sketch.SMALL_PYRAMID_DICE if small else sketch.LARGE_PYRAMID_DICE
    return {
        "glyph": "".join(g for g, names in sketch.GLYPHS.items() if name in names.split(", ")),
        "starts": sketch.STARTS.get(name, ""),
        "features": ",".join(f for part, f in sketch.FEATURES.items() if part in name),
        "watcher_dice": dice.get(name, ""),
    }


def _areas(layout: sketch.Layout) -> Iterator[Drawn]:
    shapes = outlines(layout.steps)
    every = [ring for rings in shapes.values() for ring in rings]
    for name, rings in shapes.items():
        holes = [other for other in every if any(is_within(other, ring) for ring in rings)]
        headroom = 80 if "Overlook" in name else 0
        yield Drawn(name, rings, _facts(name, layout), anchors(rings + holes, headroom))


def main() -> None:
    for layout in sketch.LAYOUTS:
        note = NOTE if layout.ours else ""
        heading = {"title": layout.title, "players": layout.players, "note": note}
        write_board(layout.file, heading, _areas(layout))


if __name__ == "__main__":
    main()
