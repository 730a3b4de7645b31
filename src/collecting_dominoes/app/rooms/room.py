"""A room: a table, and the devices that are at it."""

from dataclasses import dataclass, replace
from functools import cached_property

from collecting_dominoes.app.errors import ForbiddenError, NotFoundError, UnknownTokenError
from collecting_dominoes.app.identity import Caller, Device, Holder, new_id
from collecting_dominoes.app.rooms.invitations import Invitation
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.match import Match, MatchView, public_view
from collecting_dominoes.match.fields import Model


class Table(Model):
    """Who is in a room. None of this belongs in a record."""

    host: str
    host_stays: bool = False
    """Whether the host opened the room for others. If not, hosting goes with the host's seat."""
    holders: tuple[Holder | None, ...]
    watchers: tuple[str, ...] = ()
    invitations: tuple[Invitation, ...] = ()
    name: str = ""
    earlier: tuple[str, ...] = ()
    """The games before this one in its series, the first first. Any may have been deleted since."""
    rematch: str | None = None
    is_lesson: bool = False
    stop: str | None = None
    """The journey's stop, if this is its match, which is played for `player`."""
    player: str | None = None
    challenger: Challenger | None = None

    @property
    def devices(self) -> set[str]:
        return {self.host, *self.watchers, *(holder.device for holder in self.holders if holder)}

    @property
    def is_shared_table(self) -> bool:
        """Whether this is the latest game of a series for several devices."""
        return not self.rematch and bool(self.name or self.invitations or len(self.devices) > 1)

    @property
    def host_is_seated(self) -> bool:
        return any(holder and holder.device == self.host for holder in self.holders)

    @property
    def code(self) -> str | None:
        """The room's own code, which everyone in it may pass on."""
        return next((i.code for i in self.invitations if i.seat is None and i.is_open), None)


@dataclass(frozen=True)
class Room:
    id: str
    match: Match
    table: Table
    revision: int = 0
    """Counts every saved change, so that a page can tell the newer of two views."""

    @staticmethod
    def hosted_by(device: Device, match: Match, game_id: str | None = None) -> "Room":
        """A new room in which one device holds the seat of every person."""
        holders = tuple(None if seat.bot else device.hold() for seat in match.seats)
        table = Table(host=device.id, host_stays=not any(holders), holders=holders)
        return Room(game_id or new_id(), match, table)

    @property
    def games(self) -> tuple[str, ...]:
        """The games of its series, up to this one."""
        return (*self.table.earlier, self.id)

    @property
    def table_id(self) -> str:
        """The same in every game of a series."""
        return self.table.earlier[0] if self.table.earlier else self.id

    def with_match(self, match: Match) -> "Room":
        return Room(self.id, match, self.table, self.revision)

    def with_table(self, **changes: object) -> "Room":
        return replace(self, table=self.table.model_copy(update=changes))

    @cached_property
    def public_view(self) -> MatchView:
        return public_view(self.match)

    @cached_property
    def people(self) -> dict[int, Holder]:
        """The holder of each seat that a person is playing."""
        pairs = enumerate(zip(self.table.holders, self.match.seats, strict=True))
        return {number: holder for number, (holder, seat) in pairs if holder and not seat.bot}

    @cached_property
    def lent(self) -> list[int]:
        """The people's seats that a computer is playing for now."""
        holders = enumerate(self.table.holders)
        return [number for number, holder in holders if holder and self.match.seats[number].bot]

    @property
    def awaited(self) -> list[int]:
        """The people without whom the round cannot go on."""
        return [seat for seat in self.match.awaited if seat in self.people]

    @property
    def is_between_rounds(self) -> bool:
        return self.match.phase in ("scored", "finished")

    def lent_by(self, device: Device) -> list[int]:
        holders = self.table.holders
        return [seat for seat in self.lent if (held := holders[seat]) and held.device == device.id]

    def held_by(self, device: Device) -> list[int]:
        return [seat for seat, holder in self.people.items() if holder.device == device.id]

    def tokens_for(self, device: Device) -> list[str | None]:
        tokens = {seat: device.token(self.people[seat].salt) for seat in self.held_by(device)}
        return [tokens.get(seat) for seat in range(len(self.match.seats))]

    def seat_of(self, caller: Caller) -> int:
        """The seat whose token the caller sent."""
        for seat, holder in self.people.items():
            if holder.token_hash == caller.token_hash:
                return seat
        raise UnknownTokenError("bad_token" if caller.token else "token_needed")

    def device_of(self, caller: Caller) -> str:
        """A token speaks for the device that holds its seat. A program may send no cookie."""
        for holder in self.table.holders if caller.token else ():
            if holder and holder.token_hash == caller.token_hash:
                return holder.device
        return caller.device.id

    def admit(self, caller: Caller) -> int | None:
        """The caller's seat, or none for one who may only watch. To strangers there is no room."""
        if caller.token:
            return self.seat_of(caller)
        if caller.device.id not in self.table.devices:
            raise NotFoundError("no_such_game")
        return None

    def for_guest(self, caller: Caller) -> "Room":
        """This room, if the caller is in it."""
        self.admit(caller)
        return self

    def for_host(self, caller: Caller) -> "Room":
        """This room, if the caller may change it."""
        if caller.device.id != self.table.host:
            self.admit(caller)
            raise ForbiddenError("host_only")
        return self

    def for_dealer(self, caller: Caller, *, host_is_away: bool = False) -> "Room":
        """This room, if the caller may deal: its host, or a player who need not wait for them."""
        plays = self.admit(caller) is not None or self.held_by(caller.device)
        return self if plays and (self.match.latest or host_is_away) else self.for_host(caller)
