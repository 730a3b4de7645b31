"""An exported file has each player's points in one column, and their tiles in another."""

from collecting_dominoes.sheets.cells import is_number, tidy
from collecting_dominoes.sheets.find_header import LINES_SEARCHED
from collecting_dominoes.sheets.grid import Grid, Line

TILES = " (tiles)"
"""It follows the player's name, over their tiles."""


def join_tile_columns(grid: Grid) -> Grid:
    """With each hand moved beside its points, as in `5-5 5-3 = 4`."""
    for at, header in enumerate(grid[:LINES_SEARCHED]):
        rows = grid[at + 1 :]
        if pairs := _pairs(header, rows):
            labels = ["" if column in pairs else text for column, text in enumerate(header.cells)]
            joined = (_joined(row, pairs) for row in rows)
            return [*grid[:at], Line(header.number, labels), *joined]
    return grid


def _pairs(header: Line, rows: Grid) -> dict[int, int]:
    """By each column of tiles, that of its points. One with a number in it is a player's own."""
    exact = {text.strip() + TILES: column for column, text in enumerate(header.cells)}
    alike = {tidy(text).casefold(): column for text, column in exact.items()}
    found = {
        column: exact.get(text.strip(), alike.get(tidy(text).casefold()))
        for column, text in enumerate(header.cells)
    }
    return {
        tiles: points
        for tiles, points in found.items()
        if points is not None and not any(is_number(tidy(row.cell(tiles))) for row in rows)
    }


def _joined(row: Line, pairs: dict[int, int]) -> Line:
    cells = list(row.cells)
    for tiles, points in pairs.items():
        if hand := tidy(row.cell(tiles)):
            cells += [""] * (points + 1 - len(cells))
            cells[tiles], cells[points] = (
                "",
                " = ".join(filter(None, [hand, tidy(row.cell(points))])),
            )
    return Line(row.number, cells)
