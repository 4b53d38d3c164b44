"""How the events of Cthulhu Cattan are played back."""
