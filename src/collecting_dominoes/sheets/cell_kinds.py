"""Whether an imported cell holds a score, a date or words; and a cache of the scores."""

import re
from collections.abc import Iterable
from typing import Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import parse_tiles
from collecting_dominoes.sheets.cells import Cell, is_number, read_cell, tidy

Kind = Literal["empty", "score", "date", "words"]

_WHEN = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d{4} ?[^\W\d].*|\d\d?\.? [^\W\d]\D* \d{4}|\d\d?\. ?\d\d?\.|\d\d/\d\d"
    r"|\d\d?(?:[:h]\d\d(?::\d\d)?(?: ?\D{1,4})?| ?[ap]m)",
    re.IGNORECASE,
)


def kind_of(text: str) -> Kind:
    """A failed attempt at points or tiles is a score, so that it is reported and not lost."""
    text = tidy(text)[:200]
    if text in ("", "-"):
        return "empty"
    if is_number(text) and text.count(".") < 2:  # Not 5.1.2026.
        return "score"
    if _WHEN.fullmatch(text):
        return "date"
    try:
        parse_tiles(text)
    except DominoError as error:
        if error.code == "tiles_became_dates":
            return "date"
        return "score" if re.match(r"\W*\d", text) else "words"
    return "score"


def holds_scores(texts: Iterable[str]) -> bool:
    return any(kind_of(text) == "score" for text in texts)


class Scores:
    """Each text as a cell, worked out once. Scoring hands is the slow part of an import."""

    def __init__(self) -> None:
        self._cells: dict[str, Cell | None] = {}

    def add(self, lines: Iterable[tuple[int, list[str]]]) -> None:
        """Score some lines ahead of need, so that a long import can show its progress."""
        for _, texts in lines:
            for text in texts:
                self.points(text.strip())

    def update(self, other: "Scores") -> None:
        self._cells |= other._cells

    def cell(self, text: str) -> Cell | None:
        if text not in self._cells:
            self._cells[text] = read_cell(text)
        return self._cells[text]

    def points(self, text: str) -> int:
        """What a text adds to a sum: nothing, if it is not a score."""
        try:
            cell = self.cell(text)
        except DominoError:
            return 0
        return cell.points if cell else 0
