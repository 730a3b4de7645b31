"""Who has stored how much, and what may expire.

Only what is first saved on a public server has a row in `usage`, so nothing older ever expires.
"""

import time
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal, NamedTuple

from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.app.identity import hashed

Kind = Literal["game", "sheet", "roster", "deletion"]

BLOCK = 4096
"""Sizes are rounded up to this, so that most moves write nothing here."""
ADDRESS_SHARE, DEVICE_SHARE = 0.05, 0.005
ROOM_TO_GROW = 1.5
"""New things are refused first, so that games under way can end, and things can be deleted."""
LOBBIES_AN_ADDRESS, LOBBIES_A_DEVICE = 200, 40

DAY = 24 * 60 * 60

_LOBBIES = "games CROSS JOIN usage USING (id) WHERE phase = 'lobby'"


class Item(NamedTuple):
    kind: Kind
    id: str
    device: str
    texts: tuple[str, ...]
    is_new: bool
    is_played: bool = True
    is_lobby: bool = False


class Lifetimes(NamedTuple):
    """Seconds after a device's last visit or change."""

    unplayed: float
    """For a game in which nobody has moved."""
    stranger: float
    """For the things of a device that came on one day only, and finished no round."""
    family: float = 400 * DAY


USUAL, WHEN_CROWDED = Lifetimes(3 * DAY, 90 * DAY), Lifetimes(DAY / 24, 7 * DAY)


@dataclass(frozen=True)
class Usage:
    cap: int
    """Bytes."""

    def charge(self, db: Connection, item: Item, address: str | None) -> None:
        """In the transaction that saves it. `address` is none unless the server is public."""
        size, now = (sum(map(len, item.texts)) // BLOCK + 1) * BLOCK, time.time()
        query = "SELECT address, bytes, device, is_played, changed FROM usage WHERE id = ?"
        row = db.execute(query, [item.id]).fetchone()
        room = 1 if item.is_new and item.kind != "deletion" else ROOM_TO_GROW
        if row:
            if row[1:4] != (size, item.device, item.is_played) or row[4] < now - DAY / 48:
                columns = "bytes, device, is_played, changed, visited"
                update = f"UPDATE usage SET ({columns}) = (?, ?, ?, ?, ?) WHERE id = ?"
                db.execute(update, (size, item.device, item.is_played, now, now, item.id))
            if size > row[1]:
                self._check(db, item, row[0], room)
        elif item.is_new and address is not None:
            owners = item.device, hashed(address)
            values = item.id, item.kind, *owners, size, item.is_played, now, now, now
            db.execute("INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
            self._check(db, item, hashed(address), room)
        elif item.is_new:
            self._check_total(db, room)

    def _check(self, db: Connection, item: Item, address: str, room: float) -> None:
        self._check_total(db, room)
        for column, owner, share, lobbies in (
            ("device", item.device, DEVICE_SHARE, LOBBIES_A_DEVICE),
            ("address", address, ADDRESS_SHARE, LOBBIES_AN_ADDRESS),
        ):
            (used,) = db.execute(
                f"SELECT sum(bytes) FROM usage WHERE {column} = ?", [owner]
            ).fetchone()
            if used > self.cap * share * room:
                raise LimitError("share_used")
            query = f"SELECT count(*) FROM {_LOBBIES} AND {column} = ?"
            if item.is_lobby and db.execute(query, [owner]).fetchone()[0] > lobbies:
                raise LimitError("too_many_lobbies")

    def _check_total(self, db: Connection, room: float) -> None:
        if _bytes_used(db) > self.cap * room / ROOM_TO_GROW:
            raise LimitError("server_full")

    def expired(self, db: Connection, now: float) -> list[tuple[Kind, str, str]]:
        """Each one's kind, id and device. Lobbies and deletions have their own times."""
        lifetimes = WHEN_CROWDED if _bytes_used(db) > self.cap / 2 else USUAL
        return db.execute(_EXPIRED, {"now": now, "day": DAY, **lifetimes._asdict()}).fetchall()


_EXPIRED = """
    WITH devices AS (
        SELECT device, :now - max(visited) AS absent,
            max(visited) - min(made) > :day / 2 AS came_back
        FROM usage GROUP BY device
    )
    SELECT kind, id, device FROM devices JOIN usage USING (device)
    WHERE kind != 'deletion' AND (
        absent > :family
        OR NOT is_played AND changed < :now - :unplayed
            AND id NOT IN (SELECT id FROM games WHERE phase = 'lobby')
        OR absent > :stranger AND NOT came_back AND NOT EXISTS (
            SELECT 1 FROM members JOIN games ON game = games.id
            WHERE members.device = usage.device AND (
                phase IN ('scored', 'finished') OR game IN (SELECT game FROM pasts)
            )
        )
    )
    LIMIT 2000
"""


def note_visit(db: Connection, device: str) -> None:
    now = time.time()
    update = "UPDATE usage SET visited = ? WHERE device = ? AND visited < ?"
    db.execute(update, (now, device, now - DAY / 2))


def _bytes_used(db: Connection) -> int:
    pragmas = "page_count", "freelist_count", "page_size"
    pages, free, size = (db.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas)
    return int((pages - free) * size)
