"""Columns that only add up others: each round's sum, or a running total."""

from itertools import pairwise
from typing import NamedTuple

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.sheets import headings
from collecting_dominoes.sheets.cell_kinds import Scores
from collecting_dominoes.sheets.cells import tidy, whole_numbers
from collecting_dominoes.sheets.grid import Line
from collecting_dominoes.sheets.layout import Layout

_BEYOND_CHANCE = 3
"""So many rounds that agree are no accident."""


class _Fit(NamedTuple):
    share: float
    """Of the rounds, those in which the column is what the others make it."""
    evidence: int
    """The rounds in which there was something to add."""


def find_sums(layout: Layout, rows: list[Line], columns: list[int], scores: Scores) -> list[int]:
    points = {column: [scores.points(row.cell(column)) for row in rows] for column in columns}
    found = []
    # A running total would spoil the sum of a round, so those are looked for first.
    for is_running in (True, False):
        for column in reversed([c for c in points if c not in layout.column_marks]):
            others = {other: values for other, values in points.items() if other != column}
            figures = _figures([row.cell(column) for row in rows])
            if _is_sums(layout, column, figures, others, is_running=is_running):
                found.append(column)
                del points[column]
    return found


def _figures(texts: list[str]) -> list[int | None] | None:
    """None, if any is not a plain number. A sum may be larger than any one score."""
    figures: list[int | None] = []
    for text in map(tidy, texts):
        if not (numbers := whole_numbers(text)) and text not in ("", "-"):
            return None
        figures.append(max(numbers, key=abs, default=None))
    return figures


def _is_sums(
    layout: Layout,
    column: int,
    figures: list[int | None] | None,
    others: dict[int, list[int]],
    *,
    is_running: bool,
) -> bool:
    heading = layout.header.cell(column)
    names = [name for other in others if (name := layout.header.cell(other))]
    owner = max((name for name in names if name in heading and name != heading), default="")
    says_total = headings.is_total_heading(heading.replace(owner, "").strip(" ()_-"))
    says_total |= headings.is_total_heading(heading)
    if figures is None or (len(others) < min(PLAYERS) and not says_total):
        return False
    is_hinted = bool(owner) or not heading or headings.mentions_total(heading)
    fit = _fit(figures, list(others.values()), is_running=is_running)
    if says_total:
        if fit.share <= 0.5 and not is_running:
            layout.problems.append(DominoError("not_the_sum", name=heading))
        return fit.share > 0.5
    if fit.share < 1 or not fit.evidence:
        return False
    is_placed = is_running or column > max(others)
    if is_hinted or len(others) >= max(PLAYERS) or (is_placed and fit.evidence >= _BEYOND_CHANCE):
        return True
    if is_placed or fit.evidence > 1:
        layout.problems.append(DominoError("player_or_sums", name=heading))
    return False


def _fit(figures: list[int | None], others: list[list[int]], *, is_running: bool) -> _Fit:
    across = [sum(values) for values in zip(*others, strict=True)] or [0] * len(figures)
    if is_running:
        return max(_running_fit(figures, values) for values in [*others, across])
    given = [at for at, figure in enumerate(figures) if figure is not None]
    agree = [at for at in given if figures[at] == across[at]]
    evidence = sum(sum(values[at] != 0 for values in others) > 1 for at in agree)
    return _Fit(len(agree) / len(given) if given else 1, evidence)


def _running_fit(figures: list[int | None], values: list[int]) -> _Fit:
    """Judged step by step, so that one slip does not spoil all that follows it."""
    given = [(at + 1, figure) for at, figure in enumerate(figures) if figure is not None]
    steps = [
        (after - before == sum(values[start:stop]), before != 0 and after != before)
        for (start, before), (stop, after) in pairwise([(0, 0), *given])
    ]
    evidence = sum(agrees and is_evidence for agrees, is_evidence in steps)
    share = sum(agrees for agrees, _ in steps) / len(steps) if steps else 0
    return _Fit(share, evidence + 1 if evidence else 0)
