"""Real tiles: scoring a hand, score sheets, and their files."""
