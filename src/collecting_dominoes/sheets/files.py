"""A sheet's file, of either kind. Workbooks need a library, which is loaded only for them."""

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import Message
from collecting_dominoes.sheets import Grid, Sheet, grid_of_text
from collecting_dominoes.sheets.writing import Value, rows_of
from collecting_dominoes.text import LARGEST_SHEET, check_size, decoded

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""How an .xls file begins, and also a workbook with a password."""


def grid_of_file(data: bytes) -> tuple[Grid, list[Message]]:
    """The cells of a text file or a workbook, and the workbook's other tabs."""
    check_size(data, LARGEST_SHEET)
    if data.startswith(_OLD_OFFICE):
        raise DominoError("workbook_old_or_locked")
    if not data.startswith(_ZIP):
        return grid_of_text(decoded(data)), []
    from collecting_dominoes.sheets.workbook import read_workbook

    return read_workbook(data)


def write_xlsx(sheet: Sheet) -> bytes:
    return write_tabs({"Scores": rows_of(sheet)})


def write_tabs(tabs: dict[str, list[list[Value]]]) -> bytes:
    from collecting_dominoes.sheets.workbook import write_workbook

    return write_workbook(tabs)
