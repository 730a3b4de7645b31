"""The rounds before the latest, so that a move costs the same however many there are."""

from dataclasses import dataclass
from functools import cached_property

from collecting_dominoes.match.round import Round
from collecting_dominoes.rules.scoring import totals


@dataclass(frozen=True)
class Past:
    """Scored rounds. A move hands them on as they are, with all that was worked out from them."""

    rounds: tuple[Round, ...] = ()

    @cached_property
    def steps(self) -> int:
        """Each round's own, and the deal that followed it."""
        return sum(played.steps + 1 for played in self.rounds)

    @cached_property
    def sheet(self) -> list[tuple[int, ...]]:
        return [played.scores for played in self.rounds]

    @cached_property
    def carried(self) -> list[list[int]]:
        """The sheet added up into one line, if it has any."""
        return [totals(self.sheet, len(self.sheet[0]))] if self.rounds else []

    @cached_property
    def written(self) -> str:
        """As a record holds them, without the brackets."""
        return ",".join(played.written for played in self.rounds)
