"""A table's codes. One lets a device join a lobby or watch; another kind moves a seat to it."""

import re
import secrets
import time
import unicodedata

from collecting_dominoes.match.fields import Model

LETTERS = "BCDFGHJKMNPRSTVWXZ"
"""No vowels, so a code spells no word. No digits, L or Q, so nothing has a look-alike."""

LENGTH = 6
PUBLIC_LENGTH = 12
"""No number of addresses can guess one. docs/hosts/internet.md has the odds."""
ROOM_CODE_SECONDS = 24 * 60 * 60
SEAT_CODE_SECONDS = 15 * 60


class Invitation(Model):
    code: str
    seat: int | None
    expires: float
    by_host: bool = True
    used_by: str | None = None
    """The device that a seat's code has moved it to, which may ask again if it had no answer."""

    @staticmethod
    def new(code: str, seat: int | None, *, by_host: bool = True) -> "Invitation":
        life = ROOM_CODE_SECONDS if seat is None else SEAT_CODE_SECONDS
        return Invitation(code=code, seat=seat, expires=time.time() + life, by_host=by_host)

    def prolonged(self) -> "Invitation":
        """A table's code stays open for as long as rematches are played."""
        if self.seat is not None:
            return self
        return max(self, Invitation.new(self.code, None), key=lambda each: each.expires)

    @property
    def is_open(self) -> bool:
        return time.time() < self.expires


def random_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def as_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed).upper())
