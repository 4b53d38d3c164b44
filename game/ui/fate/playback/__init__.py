"""How the events of Fate of the Elder Gods are played back."""
