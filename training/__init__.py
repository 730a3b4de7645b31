"""Renders pictures of tiles, and trains the photograph reader on them: `make model`."""
