"""How the events of Cthulhu Wars are played back."""
