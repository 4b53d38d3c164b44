"""The small breaks that can be made in a Python file, such as `>` for `>=`, or a line left out."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path

_OTHER_OPERATOR: dict[type[ast.AST], type[ast.AST]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mult,
}
_OTHER_FUNCTION = {"min": "max", "max": "min", "any": "all", "all": "any"}
_NOT_BEHAVIOUR = (ast.JoinedStr, ast.Assert, ast.arg)


@dataclass(frozen=True)
class Break:
    path: Path
    node: ast.expr | ast.stmt
    broken: str
    lines: range  # a test that runs none of these cannot notice

    def __str__(self) -> str:
        was = ast.unparse(self.node)
        return f"{self.path.as_posix()}:{self.node.lineno}: {was[:150]}  ->  {self.broken[:150]}"

    def applied_to(self, source: bytes) -> bytes:
        node, lines = self.node, source.splitlines(keepends=True)
        assert node.end_lineno is not None
        before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
        after = [lines[node.end_lineno - 1][node.end_col_offset :], *lines[node.end_lineno :]]
        broken = f"({self.broken})" if isinstance(node, ast.expr) else self.broken
        return b"".join([*before, broken.encode(), *after])


def breaks_in(path: Path) -> Iterator[Break]:
    return _within(path, ast.parse(path.read_bytes()), range(0))


def _within(path: Path, node: ast.AST, lines: range) -> Iterator[Break]:
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "pattern"):
            continue
        if isinstance(node, ast.ClassDef) and field == "keywords":
            continue
        for child in value if isinstance(value, list) else [value]:
            if not isinstance(child, ast.AST) or isinstance(child, _NOT_BEHAVIOUR):
                continue
            own = lines
            if isinstance(child, ast.expr | ast.stmt):
                # A simple statement counts as a whole, and so does the head of an `if` or a loop.
                if isinstance(child, ast.stmt) or isinstance(node, ast.If | ast.For | ast.While):
                    own = range(child.lineno, (child.end_lineno or child.lineno) + 1)
                for broken in _broken(child):
                    yield Break(path, child, ast.unparse(broken), own)
            yield from _within(path, child, own)


def _with(node: ast.AST, **changes: object) -> ast.AST:
    changed = copy(node)
    vars(changed).update(changes)
    return changed


def _broken(node: ast.expr | ast.stmt) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                yield _with(node, ops=[*ops[:i], _OTHER_OPERATOR[type(op)](), *ops[i + 1 :]])
        case ast.BinOp(op=op) if type(op) in _OTHER_OPERATOR:
            yield _with(node, op=_OTHER_OPERATOR[type(op)]())
        case ast.BoolOp(values=values):
            for i in range(len(values)):
                yield _with(node, values=values[:i] + values[i + 1 :])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.Call(func=ast.Name(id=name)) if name in _OTHER_FUNCTION:
            yield _with(node, func=ast.Name(_OTHER_FUNCTION[name]))
        case ast.Expr(value=ast.Call() | ast.YieldFrom() | ast.Yield()):
            # A generator must stay one.
            is_call = isinstance(node.value, ast.Call)
            yield ast.Pass() if is_call else ast.Expr(ast.YieldFrom(ast.Tuple([])))
        case ast.AugAssign() | ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()
        case ast.Break() | ast.Continue() | ast.Return(value=None):
            yield ast.Pass()
