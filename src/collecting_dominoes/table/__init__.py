"""People round a table: seats, rounds, grouping, scores and records. No HTTP, no SQL.

Private: it may change in any release.
"""

from collecting_dominoes.table.record import read_record, write_record
from collecting_dominoes.table.round import Round
from collecting_dominoes.table.seats import Options, Seat
from collecting_dominoes.table.table import Table
from collecting_dominoes.table.views import TableView, public_view, seat_view

__all__ = [
    "Options",
    "Round",
    "Seat",
    "Table",
    "TableView",
    "public_view",
    "read_record",
    "seat_view",
    "write_record",
]
