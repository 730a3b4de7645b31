"""A user's own bots, which this layer knows only by name. The server runs their code."""

from dataclasses import dataclass
from typing import NamedTuple

from collecting_dominoes.bots.roster import no_such_bot
from collecting_dominoes.match import Seat
from collecting_dominoes.rules import Action, Lanes, View


class Place(NamedTuple):
    """One seat in one round, and the bot that plays it."""

    bot: str
    game_id: str
    round: int
    seat: int


@dataclass
class OwnBots:
    """This base class runs none, so the stand-in plays for any that a saved game names."""

    names: tuple[str, ...] = ()

    async def answer(self, place: Place, view: View, seed: int) -> Action | Lanes | None:
        """A legal move, or once play is over a legal grouping. None if it is absent, or fails."""
        return None

    def admit(self, seat: Seat) -> Seat:
        """A new seat may have only a bot that is here, and goes by its name if it has no other."""
        if not seat.has_own_bot:
            return seat
        if seat.bot not in self.names:
            raise no_such_bot(str(seat.bot), self.names)
        return seat.model_copy(update={"name": seat.name or seat.bot})
