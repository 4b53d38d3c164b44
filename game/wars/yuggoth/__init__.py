"""One file for each feature of the Yuggoth map."""
