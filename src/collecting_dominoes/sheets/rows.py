"""Which rows are rounds, judged by their labels and by whether they add up the others."""

import re
from collections.abc import Iterator
from typing import Literal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.sheets import headings
from collecting_dominoes.sheets.cell_kinds import Scores, holds_scores, kind_of
from collecting_dominoes.sheets.cells import tidy, whole_numbers
from collecting_dominoes.sheets.columns import Columns
from collecting_dominoes.sheets.grid import Line
from collecting_dominoes.sheets.layout import Layout, SkipReason
from collecting_dominoes.sheets.numbering import Numbering

_LabelKind = Literal["round", "total", "other", "blank", "unnumbered"]
"""What a row's label says that it is. It is `unnumbered` if the sheet numbers no rounds."""

_LARGEST_SLIP = 10
"""How far out a sum may be, with no label to go by, and still look like one."""


class _Sums:
    """Each player's sum over some rounds."""

    def __init__(self, players: int) -> None:
        self.points = [0] * players
        self.rounds = 0

    def add(self, points: list[int]) -> None:
        self.points = [total + more for total, more in zip(self.points, points, strict=True)]
        self.rounds += any(points)

    def misses(self, texts: list[str]) -> list[int]:
        """The players whose figure is not their sum."""
        figures = enumerate(zip(self.points, texts, strict=True))
        return [at for at, (total, t) in figures if t and total not in whole_numbers(tidy(t))]


class Rows:
    """Reads down the rows, keeping the sums so far, and those since the last row of sums."""

    def __init__(self, layout: Layout, columns: Columns, scores: Scores) -> None:
        self.rounds: list[Line] = []
        self.skipped: dict[int, SkipReason] = {}
        self._layout, self._columns = layout, columns
        count = len(columns.players)
        self._whole, self._so_far, self._since_last_sums = _Sums(count), _Sums(count), _Sums(count)
        kinds = list(self._label_kinds())
        points = [[scores.points(row.cell(c)) for c in columns.players] for row in layout.rows]
        for kind, values in zip(kinds, points, strict=True):
            if kind in ("round", "unnumbered"):
                self._whole.add(values)
        for row, kind, values in zip(layout.rows, kinds, points, strict=True):
            if why := self._skip_reason(row, kind):
                self.skipped[row.number] = why
                self._since_last_sums = _Sums(count) if why == "sums" else self._since_last_sums
            else:
                self.rounds.append(row)
                self._so_far.add(values)
                self._since_last_sums.add(values)

    def _label(self, row: Line) -> str:
        return "" if self._columns.labels is None else tidy(row.cell(self._columns.labels))

    def _label_kinds(self) -> Iterator[_LabelKind]:
        labels = [self._label(row) for row in self._layout.rows]
        totals = [headings.mentions_total(label) for label in labels]
        numbering = Numbering(["" if t else label for label, t in zip(labels, totals, strict=True)])
        numbers = [None, *numbering.by_label, None]
        for at, row in enumerate(self._layout.rows):
            before, number, after = numbers[at : at + 3]
            fills_gap = before is not None and after == before + 2
            if self._layout.row_marks.get(row.number) == "round" or number is not None:
                yield "round"
            elif totals[at] or headings.is_total_heading(row.filled[0]):
                yield "total"
            elif not numbering.numbers:
                yield "other" if self._breaks_dates(row) else "unnumbered"
            else:
                yield "other" if labels[at] else "round" if fills_gap else "blank"

    def _breaks_dates(self, row: Line) -> bool:
        """Whether it has words where the rounds have their dates."""
        dates = [column for column, why in self._columns.skipped.items() if why == "dates"]
        return any(kind_of(row.cell(column)) == "words" for column in dates)

    def _skip_reason(self, row: Line, kind: _LabelKind) -> SkipReason | None:
        if self._layout.row_marks.get(row.number, "round") != "round":
            return "marked"
        if kind == "round":
            return None
        players = self._columns.players
        texts = [row.cell(column) for column in players]
        if kind == "total":
            # With no Round column, the word Total pushes the figures one place along.
            if any(map(headings.is_total_heading, texts)):
                texts = [row.cell(column + 1) for column in players]
            sums = min(self._possible_sums(), key=lambda sums: len(sums.misses(texts)))
            if sums.misses(texts):
                self._wrong_total("wrong_total", row, texts, sums)
            return "sums"
        is_remark = kind == "other" and not re.search(r"\d", self._label(row))
        if row.cells == self._layout.header.cells or (is_remark and not holds_scores(texts)):
            return "words"
        if self._layout.is_transposed and row.number < self._layout.header.number:
            return "numbers"  # Before the names come only places in the ranking.
        if all(texts) and self._is_sums(row, kind, texts):
            return "sums"
        if is_remark and (label := self._label(row)):
            self._layout.problems.append(
                DominoError("not_a_round", text=label, **self._layout.place(row))
            )
        return None

    def _possible_sums(self) -> list[_Sums]:
        """What a row of sums here could add up. Above the rounds, that is all of them."""
        return [self._so_far, self._since_last_sums] if self.rounds else [self._whole]

    def _is_sums(self, row: Line, kind: _LabelKind, texts: list[str]) -> bool:
        if kind == "unnumbered" and not self.rounds:
            return False
        is_last = row is self._layout.rows[-1]
        sums = min(self._possible_sums(), key=lambda sums: len(sums.misses(texts)))
        misses = sums.misses(texts)
        if not misses and sums.rounds > (kind == "unnumbered"):
            if kind == "unnumbered" or (kind == "blank" and is_last and self._so_far.rounds == 1):
                doubt = DominoError(
                    "round_or_sums", text=", ".join(texts), **self._layout.place(row)
                )
                self._layout.problems.append(doubt)
            return True
        agreeing = sum(total != 0 for at, total in enumerate(sums.points) if at not in misses)
        if len(misses) != 1 or sums.rounds < 2 or not agreeing:
            return False
        total, given = sums.points[misses[0]], whole_numbers(tidy(texts[misses[0]]))
        is_close = any(
            abs(figure - total) <= min(_LARGEST_SLIP, abs(total) / 4) for figure in given
        )
        if not given or (kind == "unnumbered" and not (is_last and (is_close or agreeing > 1))):
            return False
        self._wrong_total("sums_with_a_slip", row, texts, sums)
        return True

    def _wrong_total(self, code: str, row: Line, texts: list[str], sums: _Sums) -> None:
        at = sums.misses(texts)[0]
        column = self._columns.players[at]
        name = headings.unquoted_name(self._layout.header.cell(column))
        place = self._layout.place(row, column)
        self._layout.problems.append(
            DominoError(code, player=name, text=texts[at], total=sums.points[at], **place)
        )
