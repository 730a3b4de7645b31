"""Each idea is checked by trying every grouping, apart from the code that defines it."""

import hashlib
import json
from collections import Counter
from itertools import product

import pytest

from collecting_dominoes import parse_tiles
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.bots.habits import high_ends
from collecting_dominoes.learn.journey import LANDS, land_puzzles, stop
from collecting_dominoes.learn.journey.ideas import key_tile
from collecting_dominoes.learn.journey.lands import STOPS
from collecting_dominoes.learn.puzzles import scores_suit_by_suit
from collecting_dominoes.rules import parse_tile
from collecting_dominoes.rules.scoring import group_points, penalty
from tests.support.errors import refusal

PUZZLES = [each for each in STOPS.values() if each.kind == "puzzle"]


def hand_at(at):
    return parse_tiles(" ".join(stop(at.id)["tiles"]))


def ways(hand):
    """For each way to send every tile to one of its ends: its score, those ends, and the lanes."""
    for ends in product(*map(set, hand)):
        sizes = list(Counter(ends).values())
        yield sum(map(group_points, sizes)) + penalty(sizes.count(1)), ends, sizes


def old_habit_fails(idea, hand):
    tried = list(ways(hand))
    best = max(score for score, _, _ in tried)
    match idea:
        case "matches":
            return high_ends(hand).score < best
        case "third":
            return all(3 in sizes for score, _, sizes in tried if score == best) and any(
                sizes.count(2) >= 2 and score < best for score, _, sizes in tried
            )
        case "two_groups":
            suits = [set(ends) for score, ends, _ in tried if score == best]
            return any(set(ends) in suits and score < best for score, ends, _ in tried)
        case "none_out":
            return biggest_first(hand).unmatched and biggest_first(hand).score < best
        case "not_biggest":
            return best not in scores_suit_by_suit(hand, biggest_first=True)
        case "sharing":
            return best not in scores_suit_by_suit(hand, biggest_first=False)
        case "take_discard":
            return all(1 in sizes for score, _, sizes in tried if score == best)


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


@pytest.mark.parametrize("at", PUZZLES, ids=lambda at: at.id)
def test_a_puzzle_needs_its_lands_idea_and_names_its_best_score(at):
    hand = hand_at(at)
    assert key_tile(at.land.idea, hand)
    assert old_habit_fails(at.land.idea, hand)
    assert stop(at.id)["score"] == max(score for score, _, _ in ways(hand))


def test_no_two_puzzles_are_alike():
    assert len({frozenset(hand_at(at)) for at in PUZZLES}) == len(PUZZLES) == 56


def test_the_journey_starts_with_three_or_four_tiles_and_no_cost():
    assert [len(hand_at(at)) for at in PUZZLES[:5]] == [3, 3, 4, 4, 4]
    assert [stop(at.id)["show_cost"] for at in PUZZLES] == [False] * 24 + [True] * 32


def test_where_the_cost_is_hidden_no_answer_has_one():
    for at in PUZZLES[:24]:
        best = stop(at.id)["score"]
        assert all(1 not in sizes for score, _, sizes in ways(hand_at(at)) if score == best)


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.id)
def test_a_lands_first_stop_alone_shows_moves_and_they_lead_to_the_best_score(land):
    first, *later = (stop(at.id) for at in land.stops)
    assert not any(each.get("demonstration") for each in later)
    hand = hand_at(land.stops[0])
    shown = {parse_tile(move["tile"]): move["suit"] for move in first["demonstration"]}
    assert 3 <= len(shown) == len(first["demonstration"]) <= 7
    best = (dict(zip(hand, ends, strict=True)) for n, ends, _ in ways(hand) if n == first["score"])
    assert any(shown.items() <= ends.items() for ends in best)


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.id)
def test_fresh_puzzles_need_the_lands_idea_and_do_not_depend_on_the_count(land):
    hands = land_puzzles(land.id, 7, 6)
    assert len(set(map(frozenset, hands))) == 6
    assert all(old_habit_fails(land.idea, hand) for hand in hands)
    assert land_puzzles(land.id, 7, 2) == hands[:2] != land_puzzles(land.id, 8, 2)


@pytest.mark.parametrize(
    ("land", "count", "code"), [("moon", 1, "no_such_land"), ("pond", 0, "puzzle_count")]
)
def test_fresh_puzzles_are_refused_with_the_cause(land, count, code):
    assert refusal(land_puzzles, land, 1, count).code == code


def test_stops_and_seeds_mean_what_they_did_when_released():
    assert digest([hand_at(at) for at in PUZZLES]) == "abdacd082e95"


def test_a_sheet_number_always_gives_the_same_puzzles():
    assert digest([land_puzzles(land.id, 1, 8) for land in LANDS]) == "e2afd519a614"
