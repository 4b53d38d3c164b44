from game.wars.abilities.cards import Pack

PACK = Pack(
    "campbell-2",
    "Ramsey Campbell Horrors 2",
    "A maker of Gates, a god who changes sides, and a Monster that brings Acolytes.",
)
