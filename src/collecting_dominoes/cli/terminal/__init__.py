"""Drawing in a terminal, and playing there."""
