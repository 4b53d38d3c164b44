"""The command line (`docs/commands.md`)."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game.commands.terminal import attach
from game.core.errors import InputError
from game.version import __version__

COMMANDS = ("play", "simulate", "check-map", "screenshot")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above 0')
    if len(text) > 9:
        raise argparse.ArgumentTypeError(f"{text} is too large")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", text, re.ASCII)
    if not size or not (1280 <= int(size[1]) <= 7680 and 640 <= int(size[2]) <= 4320):
        raise argparse.ArgumentTypeError(f'"{text}" is not a size from 1280x640 to 7680x4320')
    return int(size[1]), int(size[2])


def _fraction(text: str) -> float:
    if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text, re.ASCII):
        raise argparse.ArgumentTypeError(f'"{text}" is not a fraction from 0 to 1')
    return float(text)


def _words(text: str) -> list[str]:
    return [word.strip().lower() for word in text.split(",")]


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'"{text}" is not NAME=VALUE')
    return name.strip().lower(), value


def _add_setup(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("set-up").add_argument
    add("--players", type=_positive, metavar="N")
    add(
        "--seats",
        type=_words,
        default=[],
        metavar="LEVEL,...",
        help="human, random, easy, normal, hard",
    )
    add("--factions", type=_words, default=[], metavar="ID,...", help="default: drawn by the seed")
    add("--map", type=Path, metavar="FILE")
    add("--seed", type=int, metavar="S")
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="such as cards=pack-one,gug",
    )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="eldritch-table", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"Eldritch Table {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    play = commands.add_parser("play", help="open the window on a new game, a save or a position")
    play.add_argument("game", nargs="?", metavar="GAME|FILE")
    play.add_argument("--size", type=_size, metavar="WxH")
    _add_setup(play)

    simulate = commands.add_parser("simulate", help="let bots play many games")
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument("--games", type=_positive, default=1, metavar="K")
    simulate.add_argument("--jobs", type=_positive, default=1, metavar="N")
    simulate.add_argument("--save", type=Path, metavar="DIR")
    simulate.add_argument("--json", action="store_true")
    _add_setup(simulate)

    check = commands.add_parser("check-map", help="list all that is wrong with a Tiled map")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true")
    check.add_argument("--png", type=Path, metavar="OUT")

    shot = commands.add_parser("screenshot", help="draw the screen for a save or a position")
    shot.add_argument("file", type=Path, metavar="FILE")
    shot.add_argument("out", type=Path, metavar="OUT.png")
    shot.add_argument("--at", type=_fraction, default=1.0, metavar="FRACTION")
    shot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    return parser


def _is_double_click(words: list[str]) -> bool:
    """On the program or on a file. Several files may come at once, of which the first opens."""
    if words and words[0] in COMMANDS:
        return False
    return all(Path(word).suffix or os.path.exists(word) for word in words)


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    attach()
    words = list(sys.argv[1:] if argv is None else argv)
    double_click = _is_double_click(words)
    arguments = _parser().parse_args(["play", *words[:1]] if double_click else words)
    arguments.double_click = double_click
    try:
        command = import_module(f"game.commands.{arguments.command.replace('-', '_')}")
        return int(command.run(arguments))
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename or 'The output'}: {error.strerror or error}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
