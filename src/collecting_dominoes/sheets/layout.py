"""Finds a grid's header and rows, transposed if need be so that each player has a column."""

from dataclasses import dataclass, field
from typing import Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import headings
from collecting_dominoes.sheets.cell_kinds import holds_scores, kind_of
from collecting_dominoes.sheets.cells import tidy
from collecting_dominoes.sheets.find_header import LINES_SEARCHED, header_index, players_index
from collecting_dominoes.sheets.grid import Grid, Line, Marks, Role
from collecting_dominoes.sheets.numbering import Numbering
from collecting_dominoes.sheets.sheet import check_round_count

SkipReason = Literal["title", "numbers", "dates", "words", "sums", "marked"]
"""Why a row or column is passed over."""

_MOST_COLUMNS = 100


@dataclass
class Layout:
    """Rows and columns keep the file's numbers: once transposed, a column's is that of its line."""

    header: Line
    rows: list[Line]
    columns: list[int]
    row_marks: dict[int, Role]
    column_marks: dict[int, Role]
    is_transposed: bool = False
    problems: list[DominoError] = field(default_factory=list)

    def texts(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    def place(self, row: Line, column: int | None = None) -> dict[str, int]:
        """Where to look in the file."""
        line = column if self.is_transposed else row.number
        return {"line": line} if line else {}


def find_layout(grid: Grid, marks: Marks) -> tuple[list[Line], Layout]:
    """The titles, and what is beneath them."""
    titles, header, rows = _split(grid, marks)
    side = _names_column(rows, marks)
    doubt = None
    if "player" in marks.rows.values() or not header.cells:
        is_transposed = True
    elif "player" in marks.columns.values() or side is None:
        is_transposed = False
    elif (verdict := _players_are_rows(header, rows, side)) is not None:
        is_transposed = verdict
    else:
        is_transposed = "round" in marks.columns.values()
        if not is_transposed and "round" not in marks.rows.values():
            across, down = (", ".join(labels) for labels in _labels(header, rows, side))
            doubt = DominoError("rows_or_columns", across=across, down=down)
    lines = [header, *rows] if header.cells else rows
    if is_transposed:
        return titles, _transposed(lines, side or 0, marks)
    columns = sorted({at for line in lines for at, cell in enumerate(line.cells) if tidy(cell)})
    _check_width(len(columns), header.filled)
    problems = [doubt] if doubt else []
    return titles, Layout(header, rows, columns, marks.rows, marks.columns, problems=problems)


def _split(grid: Grid, marks: Marks) -> tuple[list[Line], Line, list[Line]]:
    """Titles, header and rows. Where players are rows, there may be no header."""
    roles = [marks.rows.get(line.number) for line in grid]
    if "labels" in roles:
        at = roles.index("labels")
        return grid[:at], grid[at], grid[at + 1 :]
    kept = [line for line, role in zip(grid, roles, strict=True) if role != "neither"]
    found = header_index(kept)
    first_player = roles.index("player") if "player" in roles else len(grid)
    if found is not None and (at := grid.index(kept[found])) < first_player:
        return grid[:at], grid[at], grid[at + 1 :]
    start = first_player if "player" in roles else players_index(grid)
    if start is None or _names_column(grid[start:], marks) is None:
        raise DominoError("no_header")
    return grid[:start], Line(0, []), grid[start:]


def _names_column(rows: list[Line], marks: Marks) -> int | None:
    """The column that would hold the names, if players are rows."""
    for column, role in marks.columns.items():
        if role == "labels" and (len(rows) <= LINES_SEARCHED or "player" in marks.rows.values()):
            return column
    scored = [row for row in rows[:LINES_SEARCHED] if holds_scores(row.filled)]
    for column in range(min(_MOST_COLUMNS, max((row.width for row in scored), default=0))):
        texts = [text for row in scored if (text := row.cell(column))]
        if len(texts) > 1 and all(kind_of(text) == "words" for text in texts):
            return column
        if holds_scores(texts) and not Numbering(texts).counts:
            break
    return 0 if "player" in marks.rows.values() else None


def _labels(header: Line, rows: list[Line], side: int) -> tuple[list[str], list[str]]:
    """What heads the scores from above, and from the side."""
    across = [text.strip() for text in header.cells[side + 1 :]]
    down = [row.cell(side) for row in rows if holds_scores(row.cells[side + 1 :])]
    return _without_totals_or_notes(across), _without_totals_or_notes(down)


def _without_totals_or_notes(labels: list[str]) -> list[str]:
    return [label for label in labels if label and not headings.is_total_or_notes(label)]


def _players_are_rows(header: Line, rows: list[Line], side: int) -> bool | None:
    """None, if either could be meant."""
    across, down = _labels(header, rows, side)
    if len(down) < 2 or len(set(down)) < len(down) or set(down) & set(across):
        return False
    if len(across) not in PLAYERS and len(down) in PLAYERS:
        return True
    if (lead := _likeness_to_rounds(across) - _likeness_to_rounds(down)) != 0:
        return lead > 0 and (len(down) in PLAYERS or _likeness_to_rounds(across) > 1)
    corner = header.cells[: side + 1]
    is_explained = any(
        headings.is_round_heading(c) or headings.is_total_or_notes(c) for c in corner
    )
    return False if is_explained or len(down) not in PLAYERS else None


def _likeness_to_rounds(labels: list[str]) -> int:
    """`Round 1`, `1` and a date are surely rounds. `Partita 1` may be. `Player 1` is not."""
    numbering = Numbering(labels)
    if headings.is_seat_wording(numbering.wording):
        return -1
    if labels and all(kind_of(label) == "date" for label in labels):
        return 2
    if not numbering.roughly_counts or 2 * len(numbering.numbers) <= len(labels) - 1:
        return 0
    if not numbering.wording or headings.is_round_heading(numbering.wording):
        return 2
    return int(numbering.counts and len(numbering.numbers) > 1)


def _transposed(lines: list[Line], side: int, marks: Marks) -> Layout:
    width = max(line.width for line in lines)
    check_round_count(width - LINES_SEARCHED)
    # Each cell is put at its line's number, so the gaps between lines count towards the limit.
    _check_width(lines[-1].number, [line.cell(side) for line in lines])
    by_number = {line.number: line for line in lines}
    spaced = [by_number.get(number, Line(number, [])) for number in range(lines[-1].number + 1)]
    header, *rows = (
        Line(column, [line.cell(column) for line in spaced])
        for column in [side, *(column for column in range(width) if column != side)]
    )
    rows = [row for row in rows if row.filled]
    return Layout(header, rows, list(by_number), marks.columns, marks.rows, is_transposed=True)


def _check_width(count: int, names: list[str]) -> None:
    if count > _MOST_COLUMNS:
        raise DominoError("header_count", names=", ".join(names))
