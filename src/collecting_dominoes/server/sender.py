"""Whose request is being answered, for the workers and the store, which are given no caller."""

from contextvars import ContextVar
from typing import NamedTuple


class Sender(NamedTuple):
    device: str = ""
    address: str | None = None
    """Only on a public server, where anyone can make up new devices."""


sender = ContextVar("sender", default=Sender())  # noqa: B039 (it cannot change)
