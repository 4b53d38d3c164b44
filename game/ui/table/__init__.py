"""The parts of the table screen that all games share."""
