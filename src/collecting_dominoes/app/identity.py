"""Who is calling: device keys and seat tokens. Only their hashes are ever stored."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass
from functools import cached_property

from collecting_dominoes.match.fields import Model


def new_id() -> str:
    return secrets.token_hex(8)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Holder(Model):
    """The device that holds a seat, and how to check that seat's token."""

    device: str
    salt: str
    token_hash: str


@dataclass(frozen=True, repr=False)
class Device:
    """A browser, known by the key in its cookie."""

    key: str

    @staticmethod
    def from_cookie(cookie: str | None) -> "Device":
        """The device that sent this cookie, or a new one."""
        known = cookie and re.fullmatch(r"[0-9a-f]{64}", cookie)
        return Device(known[0] if known else secrets.token_hex(32))

    @cached_property
    def id(self) -> str:
        return hashed(self.key)

    def hold(self) -> Holder:
        salt = secrets.token_hex(16)
        return Holder(device=self.id, salt=salt, token_hash=hashed(self.token(salt)))

    def token(self, salt: str) -> str:
        """Made from two secrets, so its device can ask for it again though we do not store it."""
        return hmac.new(self.key.encode(), salt.encode(), "sha256").hexdigest()


@dataclass(frozen=True, repr=False)
class Caller:
    """Who is asking: always a device, and perhaps with a seat's token."""

    device: Device
    token: str | None = None
    address: str = ""

    @cached_property
    def token_hash(self) -> str:
        return hashed(self.token or "")
