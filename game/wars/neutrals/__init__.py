"""What any faction may have: a folder for each pack, with one file for each of its cards."""
