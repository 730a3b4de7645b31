"""The storage that each home provides. A store keeps texts and does not look inside them."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from collecting_dominoes.errors import ConflictError


@dataclass(frozen=True)
class SavedGame:
    id: str
    revision: int
    updated: float
    table: str
    record: str
    past: str = ""
    """The rounds before those in the record. It is long, and changes only at a deal."""


@dataclass(frozen=True)
class Labels:
    """What a game is found and listed by."""

    phase: str
    bot_to_move: bool
    host: str
    devices: tuple[str, ...]
    codes: tuple[str, ...]
    summary: str
    is_played: bool = True
    """Whether a person has moved."""


@dataclass(frozen=True)
class SavedSheet:
    id: str
    device: str
    revision: int
    updated: float
    summary: str
    sheet: str


@dataclass(frozen=True)
class SavedRoster:
    device: str
    revision: int
    roster: str


@dataclass(frozen=True)
class SavedDeletion:
    id: str
    device: str
    updated: float
    summary: str
    content: str


class ListEntry(NamedTuple):
    """A line in one device's list of games, sheets or deletions."""

    id: str
    updated: float
    is_host: bool
    summary: str


class StaleWriteError(ConflictError):
    """Something else that uses the same store, such as another tab, wrote first."""


class Store(Protocol):
    """A write is atomic, and is on the disk when it returns.

    A failure is a `StorageError`. A write over an unexpected revision is a `StaleWriteError`.
    """

    async def game(self, game_id: str) -> SavedGame | None: ...

    async def save_games(self, *games: tuple[SavedGame, Labels]) -> None:
        """Each replaces the revision before its own. Revision 0 is new."""

    async def delete_game(self, game_id: str) -> None: ...

    async def games_of(self, device: str) -> list[ListEntry]:
        """The latest first."""

    async def game_with_code(self, code: str) -> str | None: ...

    async def games_waiting_for_a_bot(self) -> list[str]: ...

    async def count_lobbies(self) -> int: ...

    async def idle_lobbies(self, since: float) -> list[str]: ...

    async def sheet(self, sheet_id: str) -> SavedSheet | None: ...

    async def save_sheet(self, sheet: SavedSheet) -> None:
        """It replaces the revision before its own. Revision 0 is new."""

    async def delete_sheet(self, sheet_id: str, device: str) -> bool:
        """Whether that device had it. Even one that cannot be read is deleted."""

    async def sheets_of(self, device: str) -> list[ListEntry]:
        """The latest first."""

    async def roster(self, device: str) -> SavedRoster | None: ...

    async def save_roster(self, roster: SavedRoster) -> None:
        """It replaces the revision before its own. Revision 1 is new."""

    async def deletion(self, deletion_id: str) -> SavedDeletion | None: ...

    async def save_deletion(self, deletion: SavedDeletion) -> None: ...

    async def forget_deletion(self, deletion_id: str) -> None: ...

    async def deletions_of(self, device: str) -> list[ListEntry]:
        """The latest first."""

    async def old_deletions(self, before: float) -> list[str]: ...
