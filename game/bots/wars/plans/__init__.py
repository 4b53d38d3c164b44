"""One file of hints for each faction or feature, and in `packs/` for each pack of cards."""
