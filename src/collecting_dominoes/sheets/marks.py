"""What a row or column of an imported sheet is, and the user's say in that."""

from typing import Literal

from collecting_dominoes.match.fields import Model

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
