"""Finds the line that heads the scores, beneath any titles."""

import re
from collections.abc import Sequence

from collecting_dominoes.sheets.cell_kinds import holds_scores, kind_of
from collecting_dominoes.sheets.cells import is_number, tidy
from collecting_dominoes.sheets.grid import Grid, Line
from collecting_dominoes.sheets.headings import is_round_heading
from collecting_dominoes.sheets.numbering import Numbering

LINES_SEARCHED = 50


def header_index(grid: Grid) -> int | None:
    found = None
    for at, line in enumerate(grid[:LINES_SEARCHED]):
        if has_round_column(line):
            return at
        is_wider = found is None or line.width > grid[found].width
        if is_wider and _names_rounds(line.filled) and players_index(grid[at + 1 :]) == 0:
            return at
        if any(map(_looks_scored, line.filled)):
            if found is not None:
                break
        elif len(line.filled) >= 2 and (found is None or _is_title(grid[found], line)):
            found = at
    return found


def players_index(grid: Grid) -> int | None:
    """Where lines begin that are each a name and then scores."""
    for at, line in enumerate(grid[:LINES_SEARCHED]):
        if holds_scores(line.filled):
            return at if kind_of(line.filled[0]) == "words" else None
    return None


def has_round_column(line: Line) -> bool:
    return len(line.filled) >= 3 and any(map(is_round_heading, line.filled))


def _names_rounds(texts: Sequence[str]) -> bool:
    numbering = Numbering(texts)
    dates = sum(kind_of(text) == "date" for text in texts)
    return (numbering.counts and numbering.numbers[:2] == [1, 2]) or dates >= 2


def _is_title(line: Line, below: Line) -> bool:
    """Of two like rows of words, the first is the header: then the second is reported, not lost."""
    is_wordy = sum(len(cell.split()) for cell in line.filled) > len(line.filled)
    is_names = all(cell.strip()[:1].isupper() for cell in below.filled)
    stands_apart = below.number > line.number + 1 or len(line.filled) != len(below.filled)
    return len(line.filled) < len(below.filled) or (is_names and (stands_apart or is_wordy))


def _looks_scored(text: str) -> bool:
    """A short date may be a tile that a spreadsheet changed, and a name may begin with a digit."""
    kind = kind_of(text)
    if kind == "date":
        return len(text.strip()) <= len("2000-01-01")
    return kind == "score" and (is_number(tidy(text)) or not re.match(r"\d+\.? ?[^\W\dx]", text))
