"""Which columns are players', judged by what they hold."""

from dataclasses import dataclass, field

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import headings
from collecting_dominoes.sheets.cell_kinds import Scores, holds_scores, kind_of
from collecting_dominoes.sheets.cells import tidy, whole_numbers
from collecting_dominoes.sheets.grid import Line
from collecting_dominoes.sheets.layout import Layout, SkipReason
from collecting_dominoes.sheets.numbering import Numbering
from collecting_dominoes.sheets.sum_columns import find_sums


@dataclass
class Columns:
    players: list[int]
    labels: int | None = None
    """The one that numbers the rounds."""
    skipped: dict[int, SkipReason] = field(default_factory=dict)

    def skip(self, column: int, why: SkipReason) -> None:
        self.players.remove(column)
        self.skipped[column] = why


def judge_columns(layout: Layout, scores: Scores) -> Columns:
    columns = Columns(list(layout.columns))
    rows = [row for row in layout.rows if _may_be_round(layout, row)]
    for column in layout.columns:
        if (mark := layout.column_marks.get(column)) == "neither":
            columns.skip(column, "marked")
        elif mark in ("labels", "round"):
            columns.skip(column, "numbers")
            columns.labels = column
    if not layout.column_marks and _is_our_export(layout, scores):
        columns.labels = layout.columns[0]
        columns.skip(columns.labels, "numbers")
        return columns
    _find_numbers(layout, rows, columns)
    _find_text(layout, rows, columns)
    if columns.labels is not None:
        numbers = Numbering([row.cell(columns.labels) for row in rows]).by_label
        rows = [row for row, n in zip(rows, numbers, strict=True) if n is not None] or rows
    for column in find_sums(layout, rows, columns.players, scores):
        columns.skip(column, "sums")
    return columns


def _may_be_round(layout: Layout, row: Line) -> bool:
    if mark := layout.row_marks.get(row.number):
        return mark == "round"
    return not headings.is_total_heading(row.filled[0]) and row.cells != layout.header.cells


def _is_our_export(layout: Layout, scores: Scores) -> bool:
    """Then each name is a player's, even one whose scores happen to count up or to be a sum."""
    first, *players = layout.columns
    labels = [layout.header.cell(first), *layout.texts(first)]
    if labels != ["Round", *map(str, range(1, len(layout.rows))), "Total"]:
        return False
    for column in players:
        name, (*texts, total) = layout.header.cell(column), layout.texts(column)
        if not name or headings.is_total_or_notes(name):
            return False
        if sum(map(scores.points, texts)) not in whole_numbers(tidy(total)):
            return False
    return True


def _unmarked(layout: Layout, columns: Columns) -> list[int]:
    return [column for column in columns.players if column not in layout.column_marks]


def _find_numbers(layout: Layout, rows: list[Line], columns: Columns) -> None:
    """The columns that number the rounds."""
    scored = [c for c in columns.players if holds_scores(row.cell(c) for row in rows)]
    for column in _unmarked(layout, columns):
        heading, texts = layout.header.cell(column), [row.cell(column) for row in rows]
        numbering = Numbering(texts)
        is_first = not any(other < column for other in scored)
        others = sum(c != column and bool(layout.header.cell(c)) for c in columns.players)
        if headings.is_round_heading(heading):
            is_sure = columns.labels is None and (
                heading == "Round" or (is_first and others == max(PLAYERS))
            )
            is_found = is_sure or _are_rounds(numbering, texts, is_first=is_first)
            rises = numbering.numbers == sorted(set(numbering.numbers)) and not numbering.wording
            is_doubtful = is_first and rises and len(numbering.numbers) == len(rows)
        elif columns.labels is not None:
            continue
        elif column not in scored or not heading:
            counts = numbering.counts or numbering.numbers in ([0], [0, 1])
            is_found = is_first and (counts if column in scored else numbering.roughly_counts)
            is_doubtful = False
        else:
            is_found = numbering.counts and len(numbering.numbers) > (1 if is_first else 2)
            is_found &= others >= 2 and not numbering.wording.startswith("-")
            is_doubtful = is_first and texts == ["1"]
        if is_found:
            columns.skip(column, "numbers")
            columns.labels = column if columns.labels is None else columns.labels
        elif is_doubtful and others in PLAYERS and others + 1 in PLAYERS:
            layout.problems.append(DominoError("player_or_numbers", name=heading))


def _are_rounds(numbering: Numbering, texts: list[str], *, is_first: bool) -> bool:
    """Whether a column fits its heading: Ronda is also a name."""
    if not holds_scores(texts):
        return is_first or any(texts)
    return numbering.roughly_counts and (is_first or numbering.counts_in_runs)


def _find_text(layout: Layout, rows: list[Line], columns: Columns) -> None:
    """The columns with no scores in them. An empty one with a name is a player's."""
    found: dict[int, SkipReason] = {}
    sure: dict[int, SkipReason] = {}
    for column in _unmarked(layout, columns):
        heading, texts = layout.header.cell(column), [row.cell(column) for row in rows]
        is_notes = headings.is_total_or_notes(heading) and not headings.is_total_heading(heading)
        if is_notes or not holds_scores(texts):
            kinds = set(map(kind_of, texts)) - {"empty"}
            why: SkipReason = "dates" if "date" in kinds else "words"
            if is_notes or not tidy(heading):
                sure[column] = why
            elif kinds:
                found[column] = why
    # With too few players left, these are likelier to be scores gone wrong, and are reported.
    if len(columns.players) - len(sure) - len(found) >= min(PLAYERS):
        sure |= found
    for column, why in sure.items():
        columns.skip(column, why)
