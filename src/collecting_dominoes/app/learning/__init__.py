"""Hints, puzzles, the journey, challenges and printables."""
