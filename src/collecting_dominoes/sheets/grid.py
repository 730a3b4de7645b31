"""An imported file's cells as text, and the user's marks on its rows and columns."""

from typing import Literal, NamedTuple

from collecting_dominoes.match.fields import Model
from collecting_dominoes.sheets.cells import tidy


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if tidy(cell)]

    @property
    def width(self) -> int:
        """How far its filled cells reach."""
        return max((at + 1 for at, cell in enumerate(self.cells) if tidy(cell)), default=0)

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if 0 <= column < len(self.cells) else ""


Grid = list[Line]
"""The lines that are not empty."""


Role = Literal["player", "round", "labels", "neither"]
"""`labels` is the row or column that names the others."""


class Marks(Model):
    """The user's corrections. Each may be partial, and wins over what was worked out."""

    rows: dict[int, Role] = {}  # noqa: RUF012
    """By line number."""
    columns: dict[int, Role] = {}  # noqa: RUF012
    """From 0."""
    names: dict[int, str] = {}  # noqa: RUF012
    """By the player's column, or by their line number where players are rows."""
