"""Who sits at a table, and what they chose before the deal."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from collecting_dominoes.bots.roster import bot_class
from collecting_dominoes.messages import say
from collecting_dominoes.table.fields import Model, Name

MOST_ROUNDS = 100

Picture = Literal["fox", "owl", "cat", "frog", "bear", "rabbit", "panda", "pig"]
PICTURES: tuple[Picture, ...] = get_args(Picture)


def _check_bot(name: str) -> str:
    bot_class(name)
    return name


BotName = Annotated[StrictStr, AfterValidator(_check_bot)]


class Seat(Model):
    name: Name = ""
    picture: Picture | None = None
    bot: BotName | None = None
    auto_group: StrictBool = False

    @property
    def label(self) -> str:
        """What to call the player in English: a seat with no name goes by its picture."""
        return self.name or say(f"picture.{self.picture}")


class Options(Model):
    first: Annotated[StrictInt, Field(ge=0, le=3)] = 0
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] = 1
    open_hands: StrictBool = False
    hints: StrictBool = True


def with_pictures(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Give each seat that has no picture one that nobody else has."""
    seats = tuple(seats)
    spare = (picture for picture in PICTURES if all(seat.picture != picture for seat in seats))
    return tuple(
        seat if seat.picture else seat.model_copy(update={"picture": next(spare)}) for seat in seats
    )
