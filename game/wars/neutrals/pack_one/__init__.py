from game.wars.abilities.cards import Pack

PACK = Pack(
    "pack-one",
    "Great Old One Pack One",
    "Five Independents that foul Gates, rig Elder Signs and extort Power.",
)
