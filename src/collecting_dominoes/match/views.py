"""What a player or a watcher is shown of a match, ready to be sent as JSON.

A view is built up: it starts from what everyone knows, and a seat's own tiles are added.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from typing_extensions import TypedDict

from collecting_dominoes.match.fields import WrittenLanes, write_lanes
from collecting_dominoes.match.round import Moment, Round
from collecting_dominoes.match.seats import Picture, Seat
from collecting_dominoes.match.state import Match, Phase
from collecting_dominoes.rules import View
from collecting_dominoes.rules.itemised import GroupingView, itemise, written
from collecting_dominoes.rules.scoring import leaders
from collecting_dominoes.rules.view import Discard, Event, EventKind


class SeatView(TypedDict):
    name: str
    picture: Picture
    bot: str | None
    auto_group: bool


class OptionsView(TypedDict):
    first: int
    rounds: int
    open_hands: bool
    hints: bool


class DiscardView(TypedDict):
    seat: int
    tile: str


class EventView(TypedDict):
    kind: EventKind
    seat: int
    tile: str | None


class PlayView(TypedDict):
    seat: int | None
    to_move: int | None
    hand: list[str]
    drawn: str | None
    hand_sizes: list[int]
    wall_count: int
    discards: list[DiscardView]
    events: list[EventView]
    legal_actions: list[str]


class MomentView(TypedDict, total=False):
    """Fields of the view as they once stood. One that is left out is as in the moment before."""

    to_move: int | None
    wall_count: int
    discards: list[DiscardView]
    hand_sizes: list[int]
    hand: list[str]
    hands: list[list[str]] | None


class ResultView(TypedDict):
    grouping: GroupingView
    best: GroupingView
    won: bool
    helped: bool


class MatchView(PlayView):
    version: int
    phase: Phase
    round: int
    seats: list[SeatView]
    options: OptionsView
    hands: list[list[str]] | None
    recent: list[MomentView]
    trays: WrittenLanes
    grouping: GroupingView | None
    could_join: int
    done: list[bool]
    stood_in_for: list[int]
    results: list[ResultView] | None
    scores: list[int] | None
    sheet: list[list[int]]
    totals: list[int]
    leaders: list[int]
    winners: list[int]


def public_view(match: Match) -> MatchView:
    """What everyone is shown alike."""
    now = match.latest
    scored = now if now and now.is_scored else None
    face_up = now if scored or match.options.open_hands else None
    sheet, totals = match.sheet, match.totals
    return {
        **play_view(now.game.view() if now else _undealt(len(match.seats))),
        "version": match.version,
        "phase": match.phase,
        "round": len(match.rounds),
        "seats": seats_view(match.seats),
        "options": cast(OptionsView, vars(match.options).copy()),
        "hands": [written(hand) for hand in face_up.game.hands] if face_up else None,
        "recent": _public_moments(now.recent, match.options.open_hands) if now else [],
        "trays": {},
        "grouping": None,
        "could_join": 0,
        "done": list(now.done) if now else [],
        "stood_in_for": match.stood_in_for,
        "results": results(scored) if scored else None,
        "scores": list(scored.scores) if scored else None,
        "sheet": list(map(list, sheet)),
        "totals": totals,
        "leaders": leaders(totals) if sheet else [],
        "winners": match.winners,
    }


def seat_view(public: MatchView, match: Match, seat: int | None) -> MatchView:
    """The public view, with what only `seat` knows added to it. A watcher has no seat."""
    if seat is None or not (now := match.latest):
        return {**public, "seat": seat}
    own, grouping = now.game.view(seat), now.grouping(seat)
    return {
        **public,
        "seat": seat,
        "hand": written(own.hand),
        "drawn": str(own.drawn) if own.drawn else None,
        "legal_actions": list(map(str, own.legal_actions)),
        "recent": _with_own_hand(public["recent"], now.recent, seat),
        "trays": write_lanes(now.lanes[seat]),
        "grouping": itemise(grouping),
        "could_join": len(grouping.could_join),
    }


def seats_view(seats: Iterable[Seat]) -> list[SeatView]:
    return [cast(SeatView, vars(seat).copy()) for seat in seats]


def play_view(view: View) -> PlayView:
    return {
        "seat": view.seat,
        "to_move": view.to_move,
        "hand": written(view.hand),
        "drawn": str(view.drawn) if view.drawn else None,
        "hand_sizes": list(view.hand_sizes),
        "wall_count": view.wall_count,
        "discards": _discards(view.discards),
        "events": list(map(_event, view.events)),
        "legal_actions": list(map(str, view.legal_actions)),
    }


def results(scored: Round) -> list[ResultView]:
    winners = leaders(scored.scores)
    return [
        {
            "grouping": itemise(scored.grouping(seat)),
            "best": itemise(best),
            "won": seat in winners,
            "helped": scored.helped[seat],
        }
        for seat, best in enumerate(scored.best_groupings)
    ]


def _undealt(players: int) -> View:
    return View(None, None, (), None, (0,) * players, 0, (), (), ())


def _event(event: Event) -> EventView:
    return {"kind": event.kind, "seat": event.seat, "tile": str(event.tile) if event.tile else None}


def _public_moments(recent: Sequence[Moment], open_hands: bool) -> list[MomentView]:
    """Hands that were hidden then stay hidden, even once the round is scored."""
    moments: list[MomentView] = []
    for before, now in zip((None, *recent), recent, strict=False):
        shown: MomentView = {} if before else {"hand": [], "hands": None}
        if not before or now.to_move != before.to_move:
            shown["to_move"] = now.to_move
        if not before or now.wall_count != before.wall_count:
            shown["wall_count"] = now.wall_count
        if not before or now.discards != before.discards:
            shown["discards"] = _discards(now.discards)
        if not before or now.hands != before.hands:
            shown["hand_sizes"] = list(map(len, now.hands))
            if open_hands:
                shown["hands"] = list(map(written, now.hands))
        moments.append(shown)
    return moments


def _with_own_hand(
    public: list[MomentView], recent: Sequence[Moment], seat: int
) -> list[MomentView]:
    hands = [moment.hands[seat] for moment in recent]
    return [
        shown if hand == before else {**shown, "hand": written(hand)}
        for shown, before, hand in zip(public, (None, *hands), hands, strict=False)
    ]


def _discards(discards: Iterable[Discard]) -> list[DiscardView]:
    return [{"seat": seat, "tile": str(tile)} for seat, tile in discards]
