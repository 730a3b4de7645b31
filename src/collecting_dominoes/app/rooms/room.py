"""A room: one match, at a table. Over HTTP and on screen it is called a game."""

from dataclasses import dataclass, replace
from functools import cached_property

from collecting_dominoes.app.errors import ForbiddenError, NotFoundError, UnknownTokenError
from collecting_dominoes.app.identity import Caller, Device, Holder, new_id
from collecting_dominoes.app.rooms.invitations import Invitation
from collecting_dominoes.app.rooms.table import Table
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.match import Match, MatchView, Seat, public_view, seating
from collecting_dominoes.rules.game import check_seat


@dataclass(frozen=True)
class Room:
    id: str
    match: Match
    table: Table
    revision: int = 0
    """Counts every saved change, so that a page can tell the newer of two views."""
    rematch: str | None = None
    is_lesson: bool = False
    stop: str | None = None
    """The journey's stop, if this is its match."""
    player: str | None = None
    """Which of the host's players it is played by, if there is just one."""
    challenger: Challenger | None = None

    @staticmethod
    def hosted_by(device: Device, match: Match, game_id: str | None = None) -> "Room":
        """A new room in which one device holds the seat of every person."""
        holders = tuple(None if seat.bot else device.hold() for seat in match.seats)
        table = Table(host=device.id, host_stays=not any(holders), holders=holders)
        return Room(game_id or new_id(), match, table)

    @property
    def games(self) -> tuple[str, ...]:
        """The ids of the games at its table, up to this one."""
        return (*self.table.earlier, self.id)

    @property
    def table_id(self) -> str:
        """The id of its table's first game."""
        return self.games[0]

    @property
    def is_shared_table(self) -> bool:
        """Whether this is the latest room of a table for several devices."""
        return not self.rematch and self.table.is_shared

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
        """A token stands for the device that holds its seat. A program may send no cookie."""
        for holder in self.table.holders if caller.token else ():
            if holder and holder.token_hash == caller.token_hash:
                return holder.device
        return caller.device.id

    def admit(self, caller: Caller) -> int | None:
        """The caller's seat, or none for one who may only watch. A stranger gets not found."""
        if caller.token:
            return self.seat_of(caller)
        if caller.device.id not in self.table.devices:
            raise NotFoundError(dict(self.table.gone).get(caller.device.id, "no_such_game"))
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

    def revised(self) -> "Room":
        return replace(self, revision=self.revision + 1)

    def with_match(self, match: Match) -> "Room":
        return replace(self, match=match)

    def with_table(self, **changes: object) -> "Room":
        return replace(self, table=self.table.changed(**changes))

    def with_seat(self, seat: Seat, device: Device) -> "Room":
        holders = (*self.table.holders, None if seat.bot else device.hold())
        return self.with_match(seating.with_seat(self.match, seat)).with_table(holders=holders)

    def without_seat(self, seat: int) -> "Room":
        match, holders = seating.without_seat(self.match, seat), self.table.holders
        return self.with_match(match).with_table(holders=(*holders[:seat], *holders[seat + 1 :]))

    def with_seat_lent(self, seat: int, bot: str | None) -> "Room":
        """While a bot plays the seat its token does not work. With no `bot`, it is given back."""
        self._check_persons_seat(seat)
        return self.with_match(seating.played_by(self.match, seat, bot))

    def with_invitation(self, invitation: Invitation) -> "Room":
        if invitation.seat is not None:
            self._check_persons_seat(invitation.seat)
        return replace(self, table=self.table.with_invitation(invitation))

    def play_again(self) -> tuple["Room", "Room"]:
        """This finished room, and the rematch to which it hands its table."""
        new = Room(new_id(), self.match.rematch(), self.table.after(self.id), player=self.player)
        return replace(self, rematch=new.id).with_table(invitations=()), new

    def skipping(self, deleted: "Room") -> "Room":
        """Once its rematch is deleted, it leads to the one after, or else takes the table back."""
        table = self.table if deleted.rematch else deleted.table.changed(earlier=self.table.earlier)
        return replace(self, rematch=deleted.rematch, table=table)

    def _check_persons_seat(self, seat: int) -> None:
        if self.match.phase == "lobby":  # There seats still move up, so a number would not last.
            raise ConflictError("not_dealt")
        check_seat(seat, len(self.match.seats))
        if not self.table.holders[seat]:
            raise DominoError("computers_seat")
