"""A sheet as the rows of an exported file, and as CSV."""

import csv
import io

from collecting_dominoes.sheets.cells import Cell
from collecting_dominoes.sheets.headings import quoted_name
from collecting_dominoes.sheets.sheet import Sheet

Value = str | int | None


def rows_of(sheet: Sheet) -> list[list[Value]]:
    return [
        ["Round", *map(quoted_name, sheet.players)],
        *([number, *map(_value, row)] for number, row in enumerate(sheet.rounds, start=1)),
        ["Total", *sheet.totals],
    ]


def write_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    header, *rows = rows_of(sheet)
    # Quoted, a name stays in one cell even where a spreadsheet splits at semicolons.
    has_semicolon = any(";" in name for name in sheet.players)
    csv.writer(text, quoting=csv.QUOTE_ALL if has_semicolon else csv.QUOTE_MINIMAL).writerow(header)
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.


def _value(cell: Cell | None) -> Value:
    if cell is None:
        return None
    return str(cell) if cell.tiles else cell.points
