"""Where the pieces stand on the map, and how they are drawn there."""
