"""What a player can do."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.arguments import TileLike, as_tile, wrong_argument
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
    def take(tile: TileLike) -> "Action":
        return TAKES[as_tile(tile)]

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
                return TAKES[as_tile(tile, "text")]
        raise DominoError("not_an_action", text=text).about("text")

    def __str__(self) -> str:
        return f"{self.kind} {self.tile}" if self.tile else self.kind

    def __repr__(self) -> str:
        return f"Action.take({self.tile!r})" if self.tile else f"Action.{str(self.kind).upper()}"


Action.DRAW = Action("draw")
Action.KEEP = Action("keep")
Action.DISCARD = Action("discard")
TAKES = {tile: Action("take", tile) for tile in ALL_TILES}
ALL_ACTIONS = (Action.DRAW, Action.KEEP, Action.DISCARD, *TAKES.values())
"""Where actions are numbered, this is their order."""


def as_action(action: object) -> Action:
    """An action, or its text."""
    if isinstance(action, Action):
        return action
    if not isinstance(action, str):
        raise wrong_argument("action", "an Action or its text", action)
    try:
        return Action.parse(action)
    except DominoError as error:
        raise error.about("action") from None
