from game.wars.abilities.cards import Pack

PACK = Pack(
    "dreamlands-surface",
    "Dreamlands Surface Monsters",
    "Monsters that earn Doom, block spellbooks and fly anywhere.",
)
