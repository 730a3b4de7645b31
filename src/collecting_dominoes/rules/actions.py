"""What a player can do."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.notation import parse_tile
from collecting_dominoes.rules.tiles import ALL_TILES, Tile


@dataclass(frozen=True, slots=True)
class Action:
    """`Action.DRAW`, `Action.KEEP`, `Action.DISCARD` or `Action.take(tile)`."""

    kind: Literal["draw", "keep", "discard", "take"]
    tile: Tile | None = None

    DRAW: ClassVar["Action"]
    KEEP: ClassVar["Action"]
    DISCARD: ClassVar["Action"]

    @staticmethod
    def take(tile: Tile) -> "Action":
        return TAKES.get(tile) or Action("take", tile)

    @staticmethod
    def parse(text: str) -> "Action":
        """Read back what `str` writes: `draw`, `keep`, `discard` or `take 6-4`."""
        match text.lower().split(maxsplit=1) if isinstance(text, str) else None:
            case ["draw"]:
                return Action.DRAW
            case ["keep"]:
                return Action.KEEP
            case ["discard"]:
                return Action.DISCARD
            case ["take", tile]:
                return Action.take(parse_tile(tile))
        raise DominoError("not_an_action", text=text)

    def __str__(self) -> str:
        return f"{self.kind} {self.tile}" if self.tile else self.kind


Action.DRAW = Action("draw")
Action.KEEP = Action("keep")
Action.DISCARD = Action("discard")
TAKES = {tile: Action("take", tile) for tile in ALL_TILES}
ALL_ACTIONS = (Action.DRAW, Action.KEEP, Action.DISCARD, *TAKES.values())
"""Where actions are numbered, this is their order."""
