"""How far a child has come, worked out from their stars."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from collecting_dominoes.learn.journey.lands import LANDS, STOPS, Stop


class Progress(TypedDict):
    done: int
    total: int
    next: str | None
    open: list[str]
    met: list[str]
    rival: str


def progress(stars: Mapping[str, int]) -> Progress:
    """Only puzzles lock later stops. A child may skip a match, and come back to it."""
    stops = list(STOPS.values())
    done = [stop for stop in stops if stars.get(f"journey/{stop.id}")]
    to_do = [stop for stop in stops if stop not in done]
    furthest = stops.index(done[-1]) if done else 0
    ahead = [stop for stop in to_do if stop.kind == "puzzle" or stops.index(stop) > furthest]
    reach = {*done, *_within_reach(to_do)}
    beaten = {stop.land for stop in done if stop.kind == "match"}
    met = [land.bot for land in LANDS if land in beaten or land is LANDS[0]]
    return {
        "done": len(done),
        "total": len(stops),
        "next": next((stop.id for stop in ahead or to_do), None),
        "open": [stop.id for stop in stops if stop in reach],
        "met": met,
        "rival": met[-1],
    }


def _within_reach(to_do: list[Stop]) -> list[Stop]:
    """As far as the first puzzle that is not solved."""
    puzzles = (place for place, stop in enumerate(to_do) if stop.kind == "puzzle")
    return to_do[: next(puzzles, len(to_do)) + 1]
