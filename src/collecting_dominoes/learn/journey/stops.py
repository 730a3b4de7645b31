"""The tiles of the journey's puzzles, and what the page is told of each stop."""

from functools import cache
from random import Random
from typing import Literal

from typing_extensions import TypedDict

from collecting_dominoes.learn.counting.sums import Skill, Sum, sums_of
from collecting_dominoes.learn.journey.ideas import key_tile
from collecting_dominoes.learn.journey.lands import LANDS, STOPS, Idea, Land, Stop, find_land
from collecting_dominoes.learn.journey.outline import LandFacts, land_facts
from collecting_dominoes.learn.journey.seeds import PUZZLE_SEEDS
from collecting_dominoes.learn.puzzles import Hand, PuzzleView, find_hands, puzzle_view
from collecting_dominoes.rules import Group, best_grouping
from collecting_dominoes.rules.tiles import shuffled_tiles


class ShownMove(TypedDict):
    tile: str
    suit: int


class PuzzleStop(PuzzleView):
    id: str
    kind: Literal["puzzle"]
    show_cost: bool
    demonstration: list[ShownMove] | None
    sum: Sum


class MatchStop(TypedDict):
    id: str
    kind: Literal["match"]


StopView = PuzzleStop | MatchStop


class LandView(LandFacts):
    stops: list[StopView]


class JourneyView(TypedDict):
    lands: list[LandView]


def journey_view() -> JourneyView:
    return {
        "lands": [
            {**land_facts(land), "stops": [stop(each.id) for each in land.stops]} for land in LANDS
        ]
    }


def stop(stop_id: str) -> StopView:
    found = STOPS[stop_id]
    if found.kind == "match":
        return {"id": stop_id, "kind": "match"}
    hand = shuffle(found, PUZZLE_SEEDS[stop_id])[: found.size]
    return {
        "id": stop_id,
        "kind": "puzzle",
        **puzzle_view(hand),
        "show_cost": found.land.shows_cost,
        "demonstration": _demonstration(found.land.idea, hand) if found.number == 1 else None,
        "sum": _short_sum(found),
    }


def shuffle(at: Stop, seed: int) -> Hand:
    """A match's wall. A puzzle is its first few tiles."""
    return shuffled_tiles(Random(f"journey {at.id} {seed}"))


def land_puzzles(land_id: str, seed: int, count: int) -> list[Hand]:
    """Fresh puzzles of a land's idea, all different. One seed always gives the same ones."""
    land, random = find_land(land_id), Random(f"land {land_id} {seed}")
    return find_hands(lambda hand: key_tile(land.idea, hand), land.sizes, random, count)


def _short_sum(at: Stop) -> Sum:
    """It is about other tiles, since the board has shown the puzzle's own points."""
    skills: list[Skill] = ["multiplying", "adding"]
    if at.land.shows_cost:
        skills.append("taking_away")
    skill = skills[(at.number - 1) % len(skills)]
    fitting = [each for each in _short_sums(at.land) if each["skill"] == skill]
    return fitting[(at.number - 1) // len(skills) % len(fitting)]


@cache
def _short_sums(land: Land) -> list[Sum]:
    """All different, and larger from one land to the next."""
    random, largest = Random(f"sums {land.id}"), 28 + 6 * LANDS.index(land)
    hands = [shuffled_tiles(random)[:size] for size in land.sizes * 3]
    sums = {
        (each["skill"], *each["terms"]): each
        for hand in hands
        for each in sums_of(best_grouping(hand))
    }
    return [each for each in sums.values() if max(each["answer"], *each["terms"]) <= largest]


def _demonstration(idea: Idea, hand: Hand) -> list[ShownMove]:
    """The groups of the best answer that affect the key tile, with that tile laid last."""
    key = key_tile(idea, hand) or ()

    def is_relevant(group: Group) -> bool:
        if idea == "take_discard":  # It stays out: show where its matches go instead.
            return any(suit in tile for tile in group.tiles for suit in key)
        return idea == "none_out" or group.suit in key

    groups = filter(is_relevant, best_grouping(hand).groups)
    return [
        {"tile": str(tile), "suit": group.suit}
        for group in sorted(groups, key=lambda group: key in group.tiles)
        for tile in sorted(group.tiles, key=lambda tile: tile == key)
    ]
