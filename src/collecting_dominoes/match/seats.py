"""A match's seats, and the options that are chosen before the deal."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from collecting_dominoes.bots.animals import ANIMALS
from collecting_dominoes.bots.roster import BOTS, bot_class, is_own_name
from collecting_dominoes.match.fields import Model, Name
from collecting_dominoes.messages import say

MOST_ROUNDS = 100

PersonPicture = Literal["fox", "owl", "cat", "frog", "bear", "rabbit", "panda", "pig"]
AnimalPicture = Literal["mouse", "duck", "hedgehog", "crab", "camel", "penguin", "dragon"]
Picture = Literal[PersonPicture, AnimalPicture, "robot"]
PICTURES: tuple[Picture, ...] = get_args(PersonPicture)
"""Those that people are offered."""


def _check_bot(name: str) -> str:
    bot_class(name)
    return name


def _check_any_bot(name: str) -> str:
    return name if is_own_name(name) else _check_bot(name)


BotName = Annotated[StrictStr, AfterValidator(_check_bot)]
AnyBotName = Annotated[StrictStr, AfterValidator(_check_any_bot)]
"""A built-in bot, or a user's own, which this server may not have."""


class Seat(Model):
    name: Name = ""
    picture: Picture | None = None
    bot: AnyBotName | None = None
    auto_group: StrictBool = False

    @property
    def has_own_bot(self) -> bool:
        return self.bot is not None and self.bot not in BOTS

    @property
    def label(self) -> str:
        return self.label_in("en")

    def label_in(self, language: str) -> str:
        """A seat with no name goes by its picture."""
        return self.name or say(f"picture.{self.picture}", language)


class Options(Model):
    first: Annotated[StrictInt, Field(ge=0, le=3)] = 0
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] = 1
    open_hands: StrictBool = False
    hints: StrictBool = True


def with_pictures(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Give each seat that has no picture one that nobody else has: if it can, its bot's own."""
    seated = list(seats)
    for number, seat in enumerate(seated):
        if not seat.picture:
            own = [ANIMALS[seat.bot].picture] if seat.bot in ANIMALS else []
            own += ["robot"] if seat.has_own_bot else []
            taken = {other.picture for other in seated}
            spare = next(picture for picture in (*own, *PICTURES) if picture not in taken)
            seated[number] = seat.model_copy(update={"picture": spare})
    return tuple(seated)
