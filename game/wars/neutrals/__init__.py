"""One file for each Loyalty Card, and for what else any faction may have."""
