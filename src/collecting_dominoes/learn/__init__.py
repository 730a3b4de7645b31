"""Hints, reviews, the first lesson and puzzles. All of it is worked out, by the scorer and bots."""
