"""`check-map`: all that is wrong with a map."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game.boards.data import AnyBoard, CattanBoard, WarsBoard
from game.boards.problems import Report
from game.catalog import find_map
from game.maps import check_map


def _facts(board: AnyBoard | None) -> dict[str, object]:
    if isinstance(board, WarsBoard):
        names = [area.name for area in board.areas]
        areas = [
            {"name": a.name, "ocean": a.ocean, "adjacent": [names[i] for i in a.adjacent]}
            for a in board.areas
        ]
        return {"areas": areas}
    if isinstance(board, CattanBoard):
        return {
            name: len(getattr(board, name)) for name in ("tiles", "corners", "edges", "harbours")
        }
    return {}


def _draw(report: Report, board: AnyBoard, path: Path) -> None:
    from game.commands.screenshot import save_picture, unseen_app
    from game.ui.scenes.survey import Survey

    app = unseen_app((1600, 900))
    try:
        app.canvas.begin(app.window.get_surface(), 1)
        Survey(board, report).draw(app.canvas, app.canvas.area)
        app.canvas.finish()
        save_picture(app, path)
    finally:
        app.close()


def run(arguments: Namespace) -> int:
    report = check_map(find_map(arguments.file))
    problems, warnings = ([p.text for p in found] for found in (report.problems, report.warnings))
    if arguments.json:
        verdict = {"game": report.game or None, "problems": problems, "warnings": warnings}
        print(json.dumps(verdict | _facts(report.board)))
    else:
        for text in [*problems, *(f"Warning: {warning}" for warning in warnings)]:
            print(text, file=sys.stderr)
        if not problems:
            print(f"{report.file} is a playable map for {report.game}.")
    if arguments.png and report.board:
        _draw(report, report.board, arguments.png)
    return int(bool(problems))
