"""Reading a score sheet's file, by the way that the page and the command take."""

from collecting_dominoes.sheets import read_grid
from collecting_dominoes.sheets.files import grid_of_file


def read_sheet(data):
    grid, _ = grid_of_file(data if isinstance(data, bytes) else data.encode())
    return read_grid(grid).sure_sheet()
