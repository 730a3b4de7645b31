"""Rooms and their tables: how they are changed, stored and followed live."""
