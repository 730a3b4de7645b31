"""Reads a CSV file into a grid, with whichever delimiter fits best."""

import csv
import io

from collecting_dominoes.errors import DominoError
from collecting_dominoes.sheets.find_header import LINES_SEARCHED, has_round_column, header_index
from collecting_dominoes.sheets.grid import Grid, Line
from collecting_dominoes.sheets.sheet import check_round_count
from collecting_dominoes.sheets.tile_columns import join_tile_columns

_END = "\x00end\x00"


def grid_of_text(text: str) -> Grid:
    grids, problems = [], []
    for delimiter in [mark for mark in "\t;," if mark in text] or ",":
        try:
            grids.append(join_tile_columns(_lines(text, delimiter)))
        except DominoError as problem:
            problems.append(problem)
    if problems and all(header_index(grid) is None for grid in grids):
        raise problems[0]
    return max(grids, key=_likelihood)


def _likelihood(grid: Grid) -> tuple[bool, bool, int, int]:
    """Under the wrong delimiter, a title passes for the header, and rows have the wrong width."""
    if (at := header_index(grid)) is None:
        return False, False, sum(len(line.cells) > 1 for line in grid), 0
    header, *rows = grid[at:]
    fitting = sum(len(row.cells) == len(header.cells) for row in rows)
    return True, has_round_column(header), fitting, header.number


def _lines(text: str, delimiter: str) -> list[Line]:
    # A quote that is never closed swallows all that follows, so it also swallows this end mark.
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    lines: list[Line] = []
    number = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return lines
            if cells and _END in cells[-1]:
                break
            if "".join(cells).strip() and (line := Line(number, cells)).filled:
                lines.append(line)
                # Early, so that a huge file is refused at once. Not every line is a round.
                check_round_count(len(lines) - LINES_SEARCHED)
            number = reader.line_num + 1
    except csv.Error:
        raise DominoError("cell_too_long", line=number) from None
    raise DominoError("quote_not_closed", line=number)
