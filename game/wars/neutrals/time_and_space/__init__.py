from game.wars.abilities.cards import Pack

PACK = Pack(
    "time-and-space",
    "Beyond Time and Space",
    "Two Monsters, and a Terror that leaps from Gate to Gate.",
)
