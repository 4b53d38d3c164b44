from game.wars.abilities.cards import Pack

PACK = Pack(
    "campbell-1",
    "Ramsey Campbell Horrors 1",
    "Two Independents and a Monster, all of which play on Acolytes.",
)
