"""A card: what someone did with a challenge. The page keeps these."""

from typing import Literal

from pydantic import StrictBool, StrictInt, StrictStr

from collecting_dominoes.match.fields import Model, Name, WrittenLanes
from collecting_dominoes.match.seats import Picture

Help = Literal["none", "hint", "moved"]


class Tries(Model):
    """At one sum. After two wrong answers, the right one is shown."""

    wrong: list[StrictInt]
    done: StrictBool


class Mark(Model):
    """For one puzzle. The first release kept only its score and help."""

    score: StrictInt
    help: Help
    groups: WrittenLanes | None = None
    sums: list[Tries] | None = None
    """For the sums of `groups` if they are the best, and otherwise for those of the solution."""


class Card(Model):
    code: StrictStr
    id: StrictStr
    """For a class's puzzles, the player's `origin`. A second card of theirs adds an underscore."""
    name: Name
    picture: Picture
    marks: list[Mark]
    game: StrictStr | None = None
