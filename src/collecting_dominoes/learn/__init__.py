"""Hints, reviews, the first lesson and puzzles. All of it is worked out, by the scorer and bots.

Private: it may change in any release.
"""
