"""Colours, type sizes and spacing. Lengths are in points: pixels in a small window."""

GROUND = "#0a1214"
PANEL = "#111d20"
RAISED = "#1c2e32"
HOVER = "#294247"
LINE = "#34505a"
INK = "#10161a"
BONE = "#ece4d0"
WHITE = "#ffffff"
DIM = "#a3b0ab"
FAINT = "#84938f"
GOLD = "#dcb552"  # "you can act here", and nothing else
BAD = "#f09080"
BLOOD = "#a82a26"  # a Kill
GOOD = "#9bd6a0"
LOYALTY = "#8f7fb8"  # a Loyalty Card that is nobody's
DOOM = "#5c1f24"  # the end of a track
PAPER = "#d9cdb0"  # under a card's text
PAPER_NOTE = "#6b2418"  # on it: how the card stands now
PRINT = "#d9d0b4"  # of what is printed on a board
NEUTRAL = "#9aa683"
SEAT_COLOURS = ("#4f86e0", "#ee8b2f", "#e9e6dc", "#d9483f", "#4fae5c", "#a560d6")
SEAT_MARKS = ("triangle", "circle", "square", "rhombus", "star", "moon_waning_crescent")

SMALL, BODY, LARGE, HEADING = 14, 16, 20, 30
BUTTON = 32  # the least height of a target
GAP = 8
LEAST_SIZE = (1280, 640)
ROOMY_SIZE = (1440, 810)  # a larger window shows larger things, and no more of them

SLIDE_SECONDS = 0.3
COUNT_SECONDS = 0.5
DOUBLE_CLICK_SECONDS = 0.2
RUN_SECONDS = 0.6  # clicks in one place that are closer than this are one run

# Cthulhu Cattan
RESOURCE_COLOURS = ("#3f9a5f", "#c8603a", "#9cc45a", "#a89468", "#8090b8")
RESOURCE_BACK, DEVELOPMENT_BACK = "#6cb4d0", "#b494e4"
ARMY, ROADS, PLENTY, MONOPOLY, POINT = "#b48ad8", "#6fbfa8", "#9cc45a", "#e08a5a", "#8fb4e8"
LONGEST_ROAD = "#c8a888"

# Fate of the Elder Gods
SYMBOL_COLOURS = ("#c9a3ef", "#b9cbe8", "#8fd6b0", "#f3a06a", "#efe3a1", "#8ed3e8")
SPELL, ARTIFACT, CURSE, MONSTER, GOD = "#9a8ad0", "#c08f62", "#cf5a68", "#8fae5e", "#5fb8a6"
INVESTIGATORS, FATE_PIECE = "#b59b76", "#8fe6d2"
SEAL = "#5b2a26"
PLAQUE_LINE = 17
