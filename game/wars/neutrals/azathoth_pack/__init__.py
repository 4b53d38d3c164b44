from game.wars.abilities.cards import Pack

PACK = Pack(
    "azathoth-pack",
    "Azathoth",
    "The Daemon Sultan, four Monsters, and six spellbooks that any faction may take.",
)
