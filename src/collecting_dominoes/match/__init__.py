"""A match: its seats, rounds, groupings, scores and record. No HTTP, no SQL.

Private: it may change in any release.
"""

from collecting_dominoes.match.record import read_record, write_record
from collecting_dominoes.match.round import Round
from collecting_dominoes.match.seats import Options, Seat
from collecting_dominoes.match.state import Match
from collecting_dominoes.match.views import MatchView, public_view, seat_view

__all__ = [
    "Match",
    "MatchView",
    "Options",
    "Round",
    "Seat",
    "public_view",
    "read_record",
    "seat_view",
    "write_record",
]
