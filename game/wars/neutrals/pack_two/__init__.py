from game.wars.abilities.cards import Pack

PACK = Pack(
    "pack-two",
    "Great Old One Pack Two",
    "Four Independents: a spider that can win, a curse to pass on, a flood and a petrifier.",
    is_default=True,
)
