"""The pieces that show a place's contents, from roomy to most crowded."""

from collections.abc import Hashable
from enum import IntEnum, auto

from msgspec import Struct, structs

from game.core.data import NOBODY
from game.core.moves import Target
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import NONE, Miniature
from game.ui.wars.armies.contents import Badge, Contents, Troop
from game.ui.wars.figures import height_of
from game.ui.wars.props import RING_WIDTH
from game.wars.model.moves import Chip
from game.wars.model.units import KINDS

_LEAST_HEIGHT = 16  # points
TOTAL_SIZE = (30, 16)
_BANNER_HEIGHT = 2  # of a Cultist's
_TOKEN_HEIGHT = 0.9
_MOST_TOKENS = 3  # of the units that are tokens, side by side
_RING_ROUND_KEEPER = 1.15  # of the keeper's height


class Army(Target, Struct, frozen=True):
    """The chips that one banner stands for."""

    place: int
    chips: tuple[Chip, ...]


class Form(IntEnum):
    GATE = auto()
    FIGURE = auto()  # one unit, or a stack of like ones
    BANNER = auto()
    TOTAL = auto()  # an army's Combat
    TOKEN = auto()


class Piece(Struct, frozen=True, cache_hash=True):
    form: Form
    keys: tuple[Hashable, ...]  # by which its spot is remembered
    owner: int
    height: int  # a Gate's is that of its keeper, or of one who may come
    look: Miniature  # only a figure has it all; a Gate or a token has its kind for a picture
    target: Chip | Army | None = None
    units: tuple[int, ...] = ()
    width: int = 0  # of a Gate's ring
    badge: Badge | None = None

    @property
    def chips(self) -> tuple[Chip, ...]:
        if isinstance(self.target, Army):
            return self.target.chips
        return (self.target,) if self.target else ()

    @property
    def is_keeper(self) -> bool:
        return isinstance(self.target, Chip) and self.target.on_gate


class Leeway(IntEnum):
    """What a piece may do for want of room. Each allows those before it."""

    NONE = auto()
    COVER_RULES = auto()  # that are printed beside a name
    LEAN_OUT = auto()  # with most of its body over the border; and totals take what room is left
    STEP_OUT = auto()  # with part of its base


class Squeeze(Struct, frozen=True):
    """How far an area has given way to a crowd."""

    scale: float
    great_scale: float  # Great Old Ones shrink less
    leeway: Leeway = Leeway.NONE
    stacks: bool = True
    banners: int = 0  # so many of its armies, the most varied first
    folds_great: bool = False  # into their armies' banners
    is_one_banner: bool = False  # for all the armies together
    may_reshuffle: bool = False  # all give up their spots, sooner than go on to the next squeeze

    @property
    def needs_totals(self) -> bool:
        return self.leeway < Leeway.LEAN_OUT


_ALL = 99
_LAST = Squeeze(0.56, 0.45, Leeway.LEAN_OUT, banners=_ALL, may_reshuffle=True)
# The smallest sizes come last of all, since ranks and sigils are hard to tell in them.
SQUEEZES = (
    Squeeze(1, 1, stacks=False),
    Squeeze(0.88, 0.9, stacks=False),
    Squeeze(0.88, 0.9),
    Squeeze(0.8, 0.8),
    Squeeze(0.8, 0.8, Leeway.COVER_RULES, may_reshuffle=True),
    Squeeze(0.8, 0.76, Leeway.LEAN_OUT, may_reshuffle=True),
    Squeeze(0.7, 0.68, Leeway.LEAN_OUT, may_reshuffle=True),
    Squeeze(0.6, 0.58, Leeway.LEAN_OUT, may_reshuffle=True),
    Squeeze(0.6, 0.52, Leeway.LEAN_OUT, banners=1),
    _LAST,
    structs.replace(_LAST, folds_great=True),
    structs.replace(_LAST, folds_great=True, is_one_banner=True),
    structs.replace(_LAST, folds_great=True, is_one_banner=True, leeway=Leeway.STEP_OUT),
)


def pieces_for(contents: Contents, cultist: float, squeeze: Squeeze) -> list[Piece]:
    """In the order in which they choose their spots. `cultist` is one's unshrunken height."""
    small = max(_LEAST_HEIGHT, cultist * squeeze.scale)
    great = max(_LEAST_HEIGHT * 0.8, cultist * squeeze.great_scale)
    folded = _folded(contents.troops, squeeze)
    figures = [
        _figure(troop, units, great if KINDS[troop.chip.kind].great else small)
        for troop in contents.troops
        if not any(troop in army for army in folded)
        for units in _stacks(troop, squeeze)
    ]
    figures += [_banner(army, round(small * _BANNER_HEIGHT)) for army in folded]
    figures.sort(key=lambda piece: (not piece.is_keeper, -piece.height))
    leaders = {piece.owner: piece for piece in reversed(figures)}
    armed = {} if squeeze.is_one_banner else dict(contents.totals)
    totals = [_total(leader) for owner, leader in leaders.items() if owner in armed]
    return [
        *([_gate(contents.gate, figures, small)] if contents.gate else []),
        *(piece for piece in figures if piece is leaders[piece.owner]),
        *(totals if squeeze.needs_totals else []),
        *(piece for piece in figures if piece is not leaders[piece.owner]),
        *(_token(kind, round(small * _TOKEN_HEIGHT)) for kind in contents.tokens),
        *([] if squeeze.needs_totals else totals),
    ]


def _stacks(troop: Troop, squeeze: Squeeze) -> list[tuple[int, ...]]:
    """A heap of tokens is counted, however much room there is."""
    is_heap = KINDS[troop.chip.kind].token and len(troop.units) > _MOST_TOKENS
    return [troop.units] if squeeze.stacks or is_heap else list(zip(troop.units))


def _folded(troops: tuple[Troop, ...], squeeze: Squeeze) -> list[list[Troop]]:
    """The troops of each banner. A keeper always stays in its Gate."""
    if not squeeze.banners:
        return []
    armies: dict[int, list[Troop]] = {}
    for troop in troops:
        chip = troop.chip
        if not chip.on_gate and (squeeze.folds_great or not KINDS[chip.kind].great):
            armies.setdefault(NOBODY if squeeze.is_one_banner else chip.owner, []).append(troop)
    varied = [army for army in armies.values() if len(army) > 1]
    return sorted(varied, key=len, reverse=True)[: squeeze.banners]


def _keys(troop: Troop, units: tuple[int, ...]) -> tuple[Hashable, ...]:
    return tuple((unit, troop.chip.owner) for unit in units)


def _figure(troop: Troop, units: tuple[int, ...], cultist: float) -> Piece:
    chip, height = troop.chip, round(height_of(troop.chip.kind, cultist))
    # A keeper's base is its Gate, whose dark well it would otherwise fill.
    look = structs.replace(troop.miniature, base=NONE) if chip.on_gate else troop.miniature
    keys = _keys(troop, units)
    return Piece(Form.FIGURE, keys, chip.owner, height, look, chip, units, badge=troop.badge)


def _banner(troops: list[Troop], height: int) -> Piece:
    owner, look = troops[0].chip.owner, troops[0].miniature
    if any(troop.chip.owner != owner for troop in troops):
        owner, look = NOBODY, Miniature("", theme.BONE)
    keys = tuple(key for troop in troops for key in _keys(troop, troop.units))
    target = Army(troops[0].chip.place, tuple(troop.chip for troop in troops))
    units = tuple(unit for troop in troops for unit in troop.units)
    return Piece(Form.BANNER, keys, owner, height, look, target, units)


def _gate(kind: str, figures: list[Piece], cultist: float) -> Piece:
    owner, colour, height = NOBODY, "", round(cultist)
    if figures and (keeper := figures[0]).is_keeper:
        owner, colour, height = keeper.owner, keeper.look.colour, keeper.height
    width = round(max(cultist * RING_WIDTH, height * _RING_ROUND_KEEPER))
    return Piece(Form.GATE, (Form.GATE,), owner, height, Miniature(kind, colour), width=width)


def _total(leader: Piece) -> Piece:
    keys = ((Form.TOTAL, leader.owner),)
    return Piece(Form.TOTAL, keys, leader.owner, TOTAL_SIZE[1], leader.look)


def _token(kind: str, height: int) -> Piece:
    return Piece(Form.TOKEN, (kind,), NOBODY, height, Miniature(kind, ""))
