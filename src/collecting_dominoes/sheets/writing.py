"""A sheet as the rows of an exported file, and as CSV."""

import csv
import io

from collecting_dominoes.sheets.headings import quoted_name
from collecting_dominoes.sheets.sheet import Sheet
from collecting_dominoes.sheets.tile_columns import TILES

Value = str | int | None


def rows_of(sheet: Sheet) -> list[list[Value]]:
    """Points are numbers that a spreadsheet can add. Any tiles follow in their own columns."""
    names = list(map(quoted_name, sheet.players))
    has_tiles = any(cell and cell.tiles for row in sheet.rounds for cell in row)
    headings = [name + TILES for name in names if has_tiles]
    rows: list[list[Value]] = [["Round", *names, *headings]]
    for number, (cells, points) in enumerate(zip(sheet.rounds, sheet.points, strict=True), start=1):
        hands = [(cell.hand or None) if cell else None for cell in cells if has_tiles]
        rows.append([number, *points, *hands])
    return [*rows, ["Total", *sheet.totals, *(None for _ in headings)]]


def write_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    header, *rows = rows_of(sheet)
    # Quoted, a name stays in one cell even where a spreadsheet splits at semicolons.
    has_semicolon = any(";" in name for name in sheet.players)
    csv.writer(text, quoting=csv.QUOTE_ALL if has_semicolon else csv.QUOTE_MINIMAL).writerow(header)
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.
