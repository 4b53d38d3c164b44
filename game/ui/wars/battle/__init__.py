"""The staged Battle: two armies facing each other over the dimmed map."""
