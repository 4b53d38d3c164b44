from game.wars.abilities.cards import Pack

PACK = Pack(
    "dreamlands-underworld",
    "Dreamlands Underworld Monsters",
    "Cheap, simple fighters. A good first pack.",
)
