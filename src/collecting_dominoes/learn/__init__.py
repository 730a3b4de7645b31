"""Hints, reviews, the first lesson and puzzles. The scorer and the bots work them out.

Private: it may change in any release.
"""
