from game.wars.abilities.cards import Pack

PACK = Pack(
    "pack-three",
    "Great Old One Pack Three",
    "One Independent for the late game, who pays for every Awakening.",
)
