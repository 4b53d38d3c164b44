"""Plays bot games and prints each choice and what is lit, perhaps with all wording made nonsense.

    python -m tests.nonsense GAME [garbled]

Wording is any string in the source with a Capitalised word or with two words, and every name and
text of the board and the cards. No two places get the same nonsense.
"""

import ast
import json
import re
import sys
import zlib
from importlib import import_module
from importlib.machinery import SourceFileLoader

import msgspec

_WORDING = re.compile(r"[A-Z][a-z]|[a-z],? [a-z]")
_WORD = re.compile(r"\{.*?\}|[A-Za-z]+")
_WORDED = ("wars", "cattan", "fate", "bots", "hosting", "ui")


def garble(text, place):
    def word(found):
        if found[0].startswith("{"):
            return found[0]
        return f"Zq{zlib.crc32(f'{place} {found[0]}'.encode()):x}"

    return _WORD.sub(word, text)


class _Garbler(ast.NodeTransformer):
    def __init__(self, path):
        self.path = path

    def visit_Constant(self, node):
        if isinstance(node.value, str) and _WORDING.search(node.value):
            node.value = garble(node.value, (self.path, node.lineno, node.col_offset))
        return node

    def visit_AnnAssign(self, node):
        """A type's name in quotes is no wording."""
        node.value = node.value and self.visit(node.value)
        return node


def _garbled_code(loader, name):
    path = loader.get_filename(name)
    tree = ast.parse(loader.get_data(path))
    if name.startswith(tuple(f"game.{package}" for package in _WORDED)):
        _Garbler(name).visit(tree)
    return compile(tree, path, "exec")


def _garbled_data(value):
    if isinstance(value, list | tuple):
        return [_garbled_data(item) for item in value]
    if not isinstance(value, dict):
        return value
    garbled = {key: _garbled_data(item) for key, item in value.items()}
    for key in ("name", "title", "text", "bonus_text"):
        if isinstance(value.get(key), str):
            garbled[key] = garble(value[key], key)[:40]  # as long as a card's name may be
    if isinstance(value.get("cards"), bytes):
        garbled["cards"] = json.dumps(_garbled_data(json.loads(value["cards"]))).encode()
    return garbled


def main(game, garbled=""):
    if garbled:
        plain_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: (
            _garbled_code(loader, name) if name.startswith("game.") else plain_code(loader, name)
        )
    from game.hosting.host import Host
    from game.ui.table.picker import Picker
    from tests import pins

    import_module(f"game.bots.{game}")
    # Tokens are put on areas by name, as a person types them.
    tables = [pin.table for pin in pins.read(game) if pin.table.judgement and not pin.table.map]
    for table in [table for table in tables if not table.options.get("laboratory")][:12]:
        begun = pins.begin(table).match.game
        board = begun.board
        if garbled:
            plain = msgspec.to_builtins(board, builtin_types=[bytes])
            board = msgspec.convert(_garbled_data(plain), type(board))
        host = Host.begin(type(begun).begin(begun.setup, board), ["normal"] * table.players)
        while question := host.question:
            picker, option = Picker(question), pins.choice(host, table)
            lit = [sorted(map(repr, picker.lit))]
            for verb in picker.verbs():
                picker.select([verb])
                lit.append((verb, sorted(map(repr, picker.lit))))
            label = host.match.game.label(question, option.move)
            print(json.dumps([question.seat, option.id, repr(lit), label]))
            host.take(option)


if __name__ == "__main__":
    main(*sys.argv[1:])
