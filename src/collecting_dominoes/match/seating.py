"""Changing a match's seats and options."""

from dataclasses import replace

from collecting_dominoes.errors import ConflictError
from collecting_dominoes.match.seats import Options, Seat
from collecting_dominoes.match.state import Match
from collecting_dominoes.rules.game import PLAYERS, check_seat


def has_room(match: Match) -> bool:
    return match.phase == "lobby" and len(match.seats) < max(PLAYERS)


def with_seat(lobby: Match, seat: Seat) -> Match:
    _check_lobby(lobby)
    if not has_room(lobby):
        raise ConflictError("table_full")
    if any(other.picture == seat.picture for other in lobby.seats):
        raise ConflictError("picture_taken")
    return Match.lobby((*lobby.seats, seat), lobby.options)


def without_seat(lobby: Match, number: int) -> Match:
    """The seats after it move up. Whoever was to start still does, if they are still there."""
    _check_lobby(lobby)
    check_seat(number, len(lobby.seats))
    first = lobby.options.first
    first = 0 if first == number else first - (first > number)
    seats = (*lobby.seats[:number], *lobby.seats[number + 1 :])
    return Match(seats, lobby.options.model_copy(update={"first": first}))


def with_options(lobby: Match, options: Options) -> Match:
    _check_lobby(lobby)
    check_seat(options.first, max(len(lobby.seats), 1))
    return replace(lobby, options=options)


def played_by(match: Match, number: int, bot: str | None) -> Match:
    """Hand a seat to a computer, or with no `bot` give it back. That counts as help."""
    check_seat(number, len(match.seats))
    seats = list(match.seats)
    if match.rounds and bot != seats[number].bot:
        match = match.with_help(number)
    seats[number] = seats[number].model_copy(update={"bot": bot})
    return replace(match, seats=tuple(seats)).needing_a_person().grouped_automatically()


def _check_lobby(match: Match) -> None:
    if match.phase != "lobby":
        raise ConflictError("already_begun")
