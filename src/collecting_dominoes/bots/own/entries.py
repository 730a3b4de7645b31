"""`--bot NAME=module:Class`, read and checked before play starts."""

import unicodedata
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from collecting_dominoes.bots.own.process import BotProcess
from collecting_dominoes.bots.roster import BOTS, LONGEST_OWN_NAME, is_own_name
from collecting_dominoes.errors import DominoError


@dataclass(frozen=True)
class Entry:
    name: str
    code: str
    """`module:Class`"""
    seconds: int
    """For one move or one grouping."""


def read_entries(options: Iterable[str], seconds: int) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    for option in options:
        entries.append(read_entry(option, entries, seconds))
    return tuple(entries)


def read_entry(option: str, others: Iterable[Entry], seconds: int) -> Entry:
    """With no `NAME=`, a bot goes by the name of its class."""
    name, equals, code = (part.strip() for part in option.rpartition("="))
    if not names_code(code):
        raise DominoError("bot_option", text=option)
    name = unicodedata.normalize("NFC", name if equals else code.partition(":")[2].split(".")[-1])
    with closing(BotProcess(code)) as process:
        process.load(code, seconds)
    if name.lower() in (*BOTS, *(other.name.lower() for other in others)):
        raise DominoError("bot_name_taken", name=name, code=code)
    if not is_own_name(name):
        raise DominoError("bot_name", name=name, limit=LONGEST_OWN_NAME)
    return Entry(name, code, seconds)


def names_code(text: str) -> bool:
    return text.count(":") == 1 and all(map(str.isidentifier, text.replace(":", ".").split(".")))
