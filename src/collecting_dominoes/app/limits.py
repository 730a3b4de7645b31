"""How much of anything there may be."""

MOST_LOBBIES = 2000
LOBBY_IDLE_SECONDS = 24 * 60 * 60

MOST_PLAYERS = 40
MOST_STARRED = 20_000
"""Puzzles for which one player has stars."""

MOST_WATCHERS = 40
MOST_STREAMS_A_SEAT = 8
MOST_STREAMS = 4000
