"""The backup as a file. Each game in it is a record, and each sheet is in its stored form."""

import json
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictStr, ValidationError

from collecting_dominoes.app.identity import new_id
from collecting_dominoes.app.players.roster import Player, Word
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.match.fields import Model, check_format
from collecting_dominoes.text import MEGABYTE, check_size

FORMAT = "collecting-dominoes-backup"
VERSION = 2
"""It adds the fields of `GameEntry`, unfinished rounds, `cards` and `works`."""
LARGEST_BACKUP = 100 * MEGABYTE

_ID_LENGTH = len(new_id())


def origin(stored_id: str) -> str:
    """A restored copy's id begins with its original's, so it is known again on any device."""
    return stored_id[:_ID_LENGTH]


def copy_id(original: str) -> str:
    return original + new_id()


class Entry(Model):
    """A game or a sheet. Its content is checked later, so a damaged one stops no other."""

    id: Annotated[StrictStr, Field(pattern=rf"^[0-9a-f]{{{_ID_LENGTH}}}$")]
    updated: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    content: dict[str, Any]


class GameEntry(Entry):
    is_lesson: StrictBool = False
    stop: Word | None = None
    player: Word | None = None
    """A player's `origin`."""
    challenger: Challenger | None = None


class Backup(Model):
    format: Literal["collecting-dominoes-backup"] = "collecting-dominoes-backup"
    version: Literal[1, 2] = 2
    games: list[GameEntry]
    sheets: list[Entry]
    players: list[Player] = []  # noqa: RUF012 (pydantic copies it)
    cards: list[Card] = []  # noqa: RUF012
    works: list[StrictStr] = []  # noqa: RUF012
    """The codes of the work that a teacher has set."""
    settings: dict[str, StrictStr | StrictBool] = {}  # noqa: RUF012


def read_backup(file: bytes) -> Backup:
    check_size(file, LARGEST_BACKUP)
    try:
        data = json.loads(file)
    except (ValueError, RecursionError):
        data = None
    check_format(data, FORMAT, VERSION, if_not="not_a_backup")
    try:
        return Backup.model_validate(data)
    except ValidationError:
        raise DominoError("not_a_backup") from None
