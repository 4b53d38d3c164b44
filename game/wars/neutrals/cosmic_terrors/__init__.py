from game.wars.abilities.cards import Pack

PACK = Pack(
    "cosmic-terrors",
    "Cosmic Terrors",
    "Three Terrors, bought with Doom and Power.",
    is_default=True,
)
