"""What a game is made of, and the changes that any rule can make to it."""
