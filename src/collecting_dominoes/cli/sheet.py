"""`sheet`: the totals of a score sheet."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from collecting_dominoes.cli.files import opened
from collecting_dominoes.messages import say
from collecting_dominoes.text import LARGEST_SHEET


def sheet(
    file: Annotated[
        Path,
        Argument(metavar="FILE", help=".xlsx or CSV. - is standard input."),
    ],
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Total a score sheet.

    Each player has a column, or a row. A cell is points, or a hand, which is scored at its best.
    Whatever is passed over is named on the standard error.

    Example: collecting-dominoes sheet scores.csv
    """
    from collecting_dominoes.cli.terminal.screen import Screen
    from collecting_dominoes.sheets import read_grid
    from collecting_dominoes.sheets.files import grid_of_file

    with opened(file) as stream:
        grid, other_tabs = grid_of_file(stream.read(LARGEST_SHEET + 1))
    reading = read_grid(grid)
    scores = reading.sure_sheet()
    for passed in [*other_tabs, *reading.passed_over]:
        print(say(passed["code"], **passed["params"]), file=sys.stderr)
    winners = [scores.players[leader] for leader in scores.leaders]
    if as_json:
        totalled = {"rounds": scores.points, "totals": scores.totals, "winners": winners}
        print(json.dumps({"players": scores.players, **totalled}))
    else:
        Screen().sheet(scores.players, scores.points, scores.totals, winners)
