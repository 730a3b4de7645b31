"""What an edit took off a sheet, and how it is put back."""

from collecting_dominoes.match.fields import Model
from collecting_dominoes.sheets.sheet import Row, Sheet


class Removed(Model):
    """A whole round, or those of its scores that were rubbed out or written over."""

    players: tuple[str, ...]
    number: int
    cells: Row
    left: Row | None
    """The round as the edit left it, or none if it was deleted."""
    round_count: int

    def put_back(self, sheet: Sheet) -> Sheet:
        number = self._place_in(sheet) if self.left else None
        if number is None:
            return sheet.with_round(min(self.number, len(sheet.rounds) + 1), self.cells)
        return sheet.with_cells(number, {at: cell for at, cell in enumerate(self.cells) if cell})

    def _place_in(self, sheet: Sheet) -> int | None:
        """Other rounds may have come or gone since, so its round is known by its scores."""
        width = len(self.players)
        alike = (n for n, row in enumerate(sheet.rounds, start=1) if row[:width] == self.left)
        unmoved = self.number if len(sheet.rounds) >= self.round_count else None
        return min(alike, key=lambda number: abs(number - self.number), default=unmoved)


def removed_by_edit(before: Sheet, after: Sheet) -> Removed | None:
    """An edit changes one round at most."""
    count = len(after.rounds)
    if count > len(before.rounds) or len(after.players) != len(before.players):
        return None
    pairs = zip(before.rounds, (*after.rounds, None), strict=False)
    for number, (old, new) in enumerate(pairs, start=1):
        if old != new:
            left = new if count == len(before.rounds) else None
            cells = tuple(
                None if left and left[at] == cell else cell for at, cell in enumerate(old)
            )
            if left and not any(cells):
                return None
            return Removed(
                players=before.players, number=number, cells=cells, left=left, round_count=count
            )
    return None
