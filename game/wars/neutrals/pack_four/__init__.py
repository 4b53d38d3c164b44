from game.wars.abilities.cards import Pack

PACK = Pack(
    "pack-four",
    "Great Old One Pack Four",
    "Three Independents: a sitting toad, a pair of hunters, and a flame for whoever trails.",
)
