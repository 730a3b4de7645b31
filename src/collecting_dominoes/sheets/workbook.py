"""Workbooks (.xlsx), in and out."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time
from itertools import islice
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import Message
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import Grid, Line, read_cell, read_grid
from collecting_dominoes.sheets.sheet import MOST_ROWS
from collecting_dominoes.sheets.tile_columns import join_tile_columns
from collecting_dominoes.sheets.writing import Value

LARGEST_UNPACKED_MB = 20
MOST_LINES = MOST_ROWS + 100
"""Rows or columns with something in them. Not every one is a round."""
MOST_CELLS = 2_000_000
"""Empty ones count too: a few bytes can claim a million rows."""

_SAMPLE_CELLS = 200
_TEXT_FORMAT = "@"
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF))
"""A name may hold these, but one of them would spoil the whole file."""


def read_workbook(data: bytes) -> tuple[Grid, list[Message]]:
    """The tab that was open when it was saved or, if that has no scores, the one that has."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Of styles and such, which we do not read.
            return _read(data)
    except (DominoError, ImportError):
        raise
    except Exception as error:  # The library lets through whatever its parsers raise.
        raise DominoError("not_a_workbook") from error


def write_workbook(tabs: Mapping[str, list[list[Value]]]) -> bytes:
    book = Workbook(write_only=True)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.freeze_panes = "B2"
        for number, column in enumerate(zip(*rows, strict=True), start=1):
            widest = max(len(str(value)) for value in column)
            tab.column_dimensions[get_column_letter(number)].width = max(widest + 2, 10)
        for row in rows:
            tab.append([_as_text(tab, value) if isinstance(value, str) else value for value in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _as_text(tab: Any, text: str) -> object:
    """A cell that is never taken for a formula or a date, even after it has been edited."""
    cell = WriteOnlyCell(tab, text.translate(_NOT_IN_XML))
    cell.data_type, cell.number_format = "s", _TEXT_FORMAT
    return cell


def _read(data: bytes) -> tuple[Grid, list[Message]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED_MB * 2**20:
            raise DominoError("workbook_too_large", limit=LARGEST_UNPACKED_MB)
    book = _open(data, data_only=False)
    filled = [tab for tab in book.worksheets if next(_cells(tab), None)]
    if not filled:
        raise DominoError("workbook_empty")
    chosen = _choose(filled, book.active if book.active in filled else filled[0])
    cells = {(cell.row, cell.column): cell for cell in _cells(chosen)}
    values = {place: cell.value for place, cell in cells.items()}
    if formulas := {place for place, cell in cells.items() if cell.data_type == "f"}:
        values |= _saved_values(_open(data, data_only=True)[chosen.title], formulas)
    others = [tab.title for tab in filled if tab is not chosen]
    return _grid(values), [{"code": "passed.tab", "params": {"name": name}} for name in others]


def _choose(tabs: list[Any], opened: Any) -> Any:
    if len(tabs) == 1 or _has_scores(opened):
        return opened
    scored = list(filter(_has_scores, tabs))
    if len(scored) > 1:
        raise DominoError("which_tab", names=", ".join(tab.title for tab in scored))
    return scored[0] if scored else opened


def _has_scores(tab: Any) -> bool:
    """Whether it begins with players' names and has a score, even if it has a mistake too."""
    grid = _grid({(c.row, c.column): c.value for c in islice(_cells(tab), _SAMPLE_CELLS)})
    if len(read_grid(grid).names) not in PLAYERS:
        return False
    for text in (text for line in grid[1:] for text in line.filled[1:]):
        with suppress(DominoError):
            if read_cell(text):
                return True
    return False


def _open(data: bytes, *, data_only: bool) -> Any:
    return load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)


def _rows(tab: Any) -> Iterator[Any]:
    tab.reset_dimensions()  # The size that a tab claims may be far too large, or too small.
    count = 0
    for row in tab.iter_rows():
        if (count := count + max(len(row), 1)) > MOST_CELLS:
            raise DominoError("workbook_too_many_cells")
        yield row


def _cells(tab: Any) -> Iterator[Any]:
    return (cell for row in _rows(tab) for cell in row if cell.value is not None)


def _saved_values(tab: Any, formulas: set[tuple[int, int]]) -> Iterator[tuple[Any, object]]:
    for number, row in enumerate(_rows(tab), start=1):
        for column, cell in enumerate(row, start=1):
            if (number, column) in formulas:
                if cell.value is None and cell.data_type != "str":  # That one is an empty text.
                    raise DominoError("formula_not_saved", cell=cell.coordinate)
                yield (number, column), cell.value


def _grid(values: dict[tuple[int, int], object]) -> Grid:
    lines: dict[int, list[str]] = {}
    for (number, column), value in values.items():
        if (text := _text(value)).strip():
            cells = lines.setdefault(number, [])
            cells += [""] * (column - 1 - len(cells)) + [text]
            if max(len(lines), column) > MOST_LINES:
                raise DominoError("too_many_rounds", limit=MOST_ROWS)
    return join_tile_columns([Line(number, cells) for number, cells in lines.items()])


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    return "" if value is None else str(value)
