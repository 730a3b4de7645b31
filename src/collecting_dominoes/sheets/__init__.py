"""The score sheet for real tiles, and its import and export."""

from collecting_dominoes.sheets.cell_kinds import Scores
from collecting_dominoes.sheets.cells import Cell, read_cell
from collecting_dominoes.sheets.csv_grid import grid_of_text
from collecting_dominoes.sheets.grid import Grid, Line, Marks, Role
from collecting_dominoes.sheets.reading import Reading, read_grid
from collecting_dominoes.sheets.sheet import Sheet
from collecting_dominoes.sheets.writing import write_csv

__all__ = [
    "Cell",
    "Grid",
    "Line",
    "Marks",
    "Reading",
    "Role",
    "Scores",
    "Sheet",
    "grid_of_text",
    "read_cell",
    "read_grid",
    "write_csv",
]
