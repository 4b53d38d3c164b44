"""Cards as data, built from the effect vocabulary (`docs/fate-cards.md`)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Count = Annotated[int, Meta(ge=0, le=99)]
Verb = Literal[
    "move",
    "recruit",
    "deploy",
    "shift",
    "destroy",
    "sacrifice",
    "capture",
    "alert",
    "slay",
    "send",
    "advance",
    "regress",
    "seal",
    "unseal",
    "draw",
    "discard",
    "free-ready",
    "gain-gate",
    "gain-artifact",
    "take-artifact",
    "refresh",
    "lose-artifact",
    "curse",
    "cleanse",
    "roll",
    "reroll",
    "set",
    "rite",
    "perform",
    "cancel",
    "flag",
    "place",
    "walk",
    "summon-monster",
    "take-monster",
    "dismiss",
    "thousand-young",
    "either",
    "if-done",
    "if-not-done",
]
Where = Literal[
    "",
    "here",
    "abyss",
    "lodge",
    "rival-lodge",
    "any",
    "any-lodge",
    "one",
    "one-lodge",
    "one-place",
    "adjacent",
    "clockwise",
    "neighbours",
    "that",
    "figure",
    "other-worlds",
    "streets-of-arkham",
    "the-museum",
    "the-ceremony",
    "the-library",
    "the-gathering",
]
Timing = Literal[
    "free", "roll", "rite-roll", "raid-roll", "ready", "raid", "arrive", "spell", "curse"
]
CurseEvent = Literal["moved", "activated", "readied", "cast", "used", "raided", "ended"]
LOCATIONS = (
    "other-worlds",
    "streets-of-arkham",
    "the-museum",
    "the-ceremony",
    "the-library",
    "the-gathering",
)
GROUPS = ("locations", "gods", "spells", "artifacts", "curses", "monsters")
# What `what` may be, for the verbs that take it; the first is the default.
WHAT = {
    "discard": ("hand", "reserve"),
    "lose-artifact": ("any", "used"),
    "set": ("tentacle", "sign", "blank"),
    "perform": ("gift", "action", "action-and-bonus", "prepare"),
    "flag": ("control", "count", "symbol"),
    "place": ("figure", "squall", "mi-go"),
}
# Each verb that moves pieces, with its whose, from and to where the card does not say.
MOVES = {
    "move": ("you", "any", "any"),
    "recruit": ("you", "abyss", "lodge"),
    "deploy": ("you", "lodge", "any"),
    "shift": ("you", "any", "any"),
    "destroy": ("rivals", "here", "abyss"),
    "sacrifice": ("you", "here", "abyss"),
    "capture": ("rivals", "any", "lodge"),
    "alert": ("investigators", "abyss", "lodge"),
    "slay": ("investigators", "lodge", "abyss"),
    "send": ("investigators", "lodge", "rival-lodge"),
}
CONDITIONS = ("if-done", "if-not-done")
LISTS = ("price", "effects", "bonus", "entry", "prepare", "guard", "upkeep")  # of a Design
MOST_TEXT = 400
MOST_PERFORMS = 4  # within each other: corrected cards might Perform each other for ever


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    do: Verb
    n: Count = 1
    up_to: bool = False
    who: Literal["you", "rival", "rival-ahead", "rival-with-fewer-signs", "cult-at-figure"] = "you"
    whose: Literal["", "you", "rival", "rivals", "anyone", "anyone-else"] = ""
    source: Where = field(default="", name="from")
    to: Where = ""
    what: str = ""
    among: str = ""
    per: Literal["", "captive", "cultist"] = ""
    tentacle: tuple["Effect", ...] = ()
    sign: tuple["Effect", ...] = ()
    of: tuple["Effect", ...] = ()

    @property
    def route(self) -> tuple[str, str, str]:
        """Whose pieces it moves, from where and to where."""
        whose, source, to = MOVES[self.do]
        if whose != "investigators":
            whose = self.whose or whose
        return whose, self.source or source, self.to or to

    @property
    def kind(self) -> str:
        """Its `what`, or else the verb's default."""
        return self.what or WHAT[self.do][0]

    @property
    def places(self) -> list[int]:
        """The Locations that it may Perform."""
        return [i for i, key in enumerate(LOCATIONS) if key in self.among or not self.among]


Effects = tuple[Effect, ...]


def card_id(group: str, key: str) -> str:
    """As its table is headed in a card file. A key alone may recur in another group."""
    return f"{group}.{key}"


class Design(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A card of any kind, or a Location. Each kind reads only its own fields.

    Saves hold these, so a limit here is never tightened: stricter ones go in `card_checks.py`.
    """

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    id: str = ""  # never typed: `unpack` fills it in
    text: Annotated[str, Meta(max_length=MOST_TEXT)] = ""
    rule: str = ""
    origin: Literal["printed", "recovered", "house", "corrected"] = "corrected"
    set: Literal["base", "beasts", "monsters"] = "base"
    timing: Timing = "free"
    price: Effects = ()
    effects: Effects = ()
    # Locations
    bonus: Effects = ()
    bonus_text: str = ""
    # Spells: one back for each copy
    backs: Annotated[str, Meta(pattern="^[MEFSC]{0,20}$")] = ""
    cost: Annotated[str, Meta(pattern="^[MEFSCG]{0,7}$")] = ""
    # Artifacts
    one_shot: bool = False
    # Curses
    event: CurseEvent = "ended"
    condition: Literal[
        "always",
        "pair",
        "gate",
        "swept",
        "controlled",
        "advanced-2",
        "lodge-nearly-empty",
        "leading",
        "crowded-threshold",
        "other-worlds",
        "streets-of-arkham",
        "the-museum",
        "the-ceremony",
        "the-library",
        "the-gathering",
    ] = "always"
    # Monsters: `effects` is what a token buys
    figures: Annotated[int, Meta(ge=1, le=6)] = 1
    tokens: Count = 0
    aura: Literal["", "count", "deny"] = ""
    entry: Effects = ()
    prepare: Effects = ()
    guard: Effects = ()
    upkeep: Effects = ()

    def action(self, with_bonus: bool) -> Effects:
        """Of a Location."""
        return self.effects + self.bonus if with_bonus else self.effects


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    cultists_in_lodge: Annotated[int, Meta(ge=0, le=24)] = 6
    cultists_in_abyss: Annotated[int, Meta(ge=0, le=24)] = 3
    gates: Annotated[int, Meta(ge=0, le=40)] = 10
    hand: Annotated[int, Meta(ge=1, le=5)] = 3
    column: Annotated[int, Meta(ge=1, le=5)] = 3
    reserve: Annotated[int, Meta(ge=1, le=4)] = 3
    sweep: Annotated[int, Meta(ge=1, le=9)] = 3
    control: Annotated[int, Meta(ge=1, le=9)] = 3
    raid: Annotated[int, Meta(ge=1, le=12)] = 5
    die: Annotated[str, Meta(pattern="^(?=.*S)[SBT]{6}$")] = "SSBTTT"


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    locations: dict[str, Design]
    gods: dict[str, Design]
    spells: dict[str, Design]
    artifacts: dict[str, Design]
    curses: dict[str, Design]
    monsters: dict[str, Design]
    figures: Figures = Figures()
