"""How a room's company changes: joining, leaving, watching, and seats that change hands."""

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError, NotFoundError
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms.invitations import Invitation
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match import Seat, seating
from collecting_dominoes.rules.game import check_seat


def seat(room: Room, newcomer: Seat, device: Device) -> Room:
    holders = (*room.table.holders, None if newcomer.bot else device.hold())
    return room.with_match(seating.with_seat(room.match, newcomer)).with_table(holders=holders)


def unseat(room: Room, number: int) -> Room:
    match, holders = seating.without_seat(room.match, number), room.table.holders
    return room.with_match(match).with_table(holders=(*holders[:number], *holders[number + 1 :]))


def let_watch(room: Room, device: Device) -> Room:
    if device.id in room.table.devices:
        return room
    if len(room.table.watchers) >= limits.MOST_WATCHERS:
        raise LimitError("too_many_watchers", limit=limits.MOST_WATCHERS)
    return room.with_table(watchers=(*room.table.watchers, device.id))


def lend(room: Room, number: int, bot: str | None) -> Room:
    """While a computer plays the seat, its device keeps its hold but its token does not work."""
    _check_persons_seat(room, number)
    return room.with_match(seating.played_by(room.match, number, bot))


def invite(room: Room, code: str, number: int | None, *, by_host: bool = True) -> Room:
    """A new code for the room, or for one seat. It replaces the one before."""
    if number is not None:
        _check_persons_seat(room, number)
    others = [each for each in room.table.invitations if each.is_open and each.seat != number]
    return room.with_table(invitations=(*others, Invitation.new(code, number, by_host=by_host)))


def invitation(room: Room, code: str, device: Device) -> Invitation:
    for each in room.table.invitations:
        if each.code == code and each.is_open and each.used_by in (None, device.id):
            return each
    raise NotFoundError("no_such_code")


def move_seat(room: Room, used: Invitation, number: int, device: Device) -> Room:
    """Hosting goes with the host's last seat, and the device that it leaves may still watch."""
    was, holders = room.table, list(room.table.holders)
    holders[number] = device.hold()
    spent = used.model_copy(update={"used_by": device.id})
    invitations = tuple(spent if each == used else each for each in was.invitations)
    room = lend(room.with_table(holders=tuple(holders), invitations=invitations), number, None)
    if was.host_is_seated and not room.table.host_is_seated and not was.host_stays:
        return room.with_table(host=device.id, watchers=(*was.watchers, was.host))
    return room


def _check_persons_seat(room: Room, number: int) -> None:
    if room.match.phase == "lobby":  # There seats still move up, so a number would not last.
        raise ConflictError("not_dealt")
    check_seat(number, len(room.match.seats))
    if not room.table.holders[number]:
        raise DominoError("computers_seat")
