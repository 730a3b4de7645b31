"""A series is a game and its rematches. The latest holds its people, codes, host and name."""

from collecting_dominoes.app.identity import new_id
from collecting_dominoes.app.rooms.room import Room


def play_again(old: Room) -> tuple[Room, Room]:
    """A finished game, and the new one to which it hands the series."""
    codes = tuple(each.prolonged() for each in old.table.invitations if each.is_open)
    new = Room(new_id(), old.match.rematch(), old.table).with_table(
        invitations=codes, rematch=None, is_lesson=False, stop=None, challenger=None
    )
    return joined(old.with_table(rematch=new.id), new)


def are_joined(old: Room, new: Room) -> bool:
    """Version 1 kept a rematch apart: it knew nothing of the game before, which kept the codes."""
    return new.table.earlier[: len(old.games)] == old.games


def joined(old: Room, new: Room) -> tuple[Room, Room]:
    codes = {each.seat: each for room in (old, new) for each in room.table.invitations}
    watchers = tuple(dict.fromkeys((*old.table.watchers, *new.table.watchers)))
    return (
        old.with_table(invitations=()),
        new.with_table(earlier=old.games, invitations=tuple(codes.values()), watchers=watchers),
    )


def with_table_of(latest: Room, earlier: Room) -> Room:
    """An earlier game, with those who are in the series now. Whoever was there may still look."""
    now = latest.table
    return earlier.with_table(
        host=now.host,
        holders=now.holders,
        watchers=tuple(sorted({*now.watchers, *earlier.table.devices})),
        invitations=now.invitations,
        name=now.name,
    )


def without(deleted: Room, before: Room) -> Room:
    """The game before a deleted one leads past it, or else holds the series again."""
    if deleted.table.rematch:
        return before.with_table(rematch=deleted.table.rematch)
    watchers = deleted.table.watchers
    return with_table_of(deleted, before).with_table(rematch=None, watchers=watchers)
