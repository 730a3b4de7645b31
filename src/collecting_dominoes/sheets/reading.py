"""A grid as a sheet. What is passed over is named, and what is in doubt is refused."""

from dataclasses import dataclass, field

from collecting_dominoes.errors import DominoError, located
from collecting_dominoes.messages import Message
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import headings
from collecting_dominoes.sheets.cell_kinds import Scores
from collecting_dominoes.sheets.cells import tidy
from collecting_dominoes.sheets.columns import Columns, judge_columns
from collecting_dominoes.sheets.grid import Grid, Line, Marks, Role
from collecting_dominoes.sheets.layout import Layout, SkipReason, find_layout
from collecting_dominoes.sheets.rows import Rows
from collecting_dominoes.sheets.sheet import Row, Sheet, check_round_count


@dataclass
class Reading:
    """A grid as it was understood. It has either a `problem` or a `sheet`."""

    rows: dict[int, Role] = field(default_factory=dict)
    """By line number."""
    columns: dict[int, Role] = field(default_factory=dict)
    """From 0."""
    names: list[str] = field(default_factory=list)
    passed_over: list[Message] = field(default_factory=list)
    problem: DominoError | None = None
    sheet: Sheet | None = None

    def sure_sheet(self) -> Sheet:
        if self.problem:
            raise self.problem
        assert self.sheet is not None
        return self.sheet


def read_grid(grid: Grid, marks: Marks | None = None, scores: Scores | None = None) -> Reading:
    """Reads as much of a grid as it can. Pass `scores` to score no cell twice."""
    marks, scores = marks or Marks(), scores or Scores()
    grid = [line for line in grid if line.filled]
    width = max((line.width for line in grid), default=0)
    reading = Reading(
        rows={line.number: marks.rows.get(line.number, "neither") for line in grid},
        columns={column: marks.columns.get(column, "neither") for column in range(width)},
    )
    try:
        titles, layout = find_layout(grid, marks)
        columns = judge_columns(layout, scores)
        rows = Rows(layout, columns, scores)
        _give_roles(reading, layout, columns, rows)
        reading.passed_over = _passed_over(titles, layout, columns, rows)
        reading.names = [
            marks.names.get(column, headings.unquoted_name(layout.header.cell(column)))
            for column in columns.players
        ]
        reading.sheet = _sheet(layout, columns.players, rows.rounds, reading.names, scores)
    except DominoError as problem:
        reading.problem = problem
    return reading


def _give_roles(reading: Reading, layout: Layout, columns: Columns, rows: Rows) -> None:
    down, across = reading.rows, reading.columns
    if layout.is_transposed:
        down, across = across, down
    down.update(dict.fromkeys(down, "neither"))
    across.update(dict.fromkeys(across, "neither"))
    down.update({row.number: "round" for row in rows.rounds})
    down[layout.header.number] = "labels"
    across.update(dict.fromkeys(columns.players, "player"))
    if columns.labels is not None:
        across[columns.labels] = "labels"


def _passed_over(titles: list[Line], layout: Layout, columns: Columns, rows: Rows) -> list[Message]:
    passed = [_passed("row", line.number, "title", line.filled) for line in titles]
    down, across = ("column", "row") if layout.is_transposed else ("row", "column")
    for column, why in sorted(columns.skipped.items()):
        heading = layout.header.cell(column)
        # Nobody misses a Round column at the edge, nor the header where players are rows.
        is_plain = layout.is_transposed or headings.is_round_heading(heading)
        if not (is_plain and column == columns.labels == layout.columns[0]):
            texts = [text for text in (heading, *layout.texts(column)) if text]
            passed.append(_passed(across, column, why, texts[:1]))
    for row in layout.rows:
        if row.number in rows.skipped:
            texts = row.filled[:1] if layout.is_transposed else row.filled
            passed.append(_passed(down, row.number, rows.skipped[row.number], texts))
    return passed


def _passed(what: str, number: int, why: SkipReason, texts: list[str]) -> Message:
    place = {"line": number} if what == "row" else {"column": number + 1}
    # An error's parameters are short, and safe to show anywhere.
    quoted = DominoError(why, text=", ".join(map(str.strip, texts)), **place)
    return {"code": f"passed.{what}.{why}", "params": quoted.params}


def _sheet(
    layout: Layout, players: list[int], rounds: list[Line], names: list[str], scores: Scores
) -> Sheet:
    for column, name in zip(players, names, strict=True):
        for row in rounds if not tidy(name) and not layout.header.cell(column) else ():
            if text := row.cell(column):
                raise DominoError("cell_without_player", text=text, **layout.place(row, column))
    if layout.problems and layout.problems[0].code == "rows_or_columns":
        raise layout.problems[0]
    check_round_count(len(rounds))
    with located(**layout.place(layout.header)):
        if len(names) not in PLAYERS:
            raise DominoError("header_count", names=", ".join(names))
        sheet = Sheet.for_players(names)
    # A cell that cannot be read comes first, because it also puts the sums out.
    cells = [_round(sheet, layout, row, players, scores) for row in rounds]
    if layout.problems:
        raise layout.problems[0]
    return sheet.with_rounds(cells)


def _round(sheet: Sheet, layout: Layout, row: Line, players: list[int], scores: Scores) -> Row:
    cells = []
    for name, column in zip(sheet.players, players, strict=True):
        with located(player=name, **layout.place(row, column)):
            cells.append(scores.cell(row.cell(column)))
    with located(**layout.place(row)):
        return sheet.checked(tuple(cells))
