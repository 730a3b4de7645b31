from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import (
    DominoError,
    Tile,
    best_grouping,
    best_score,
    parse_tiles,
    score_grouping,
)
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.rules.best import nearest_best_lanes
from tests.support.errors import refusal
from tests.support.games import hands, rows

SIXES = parse_tiles("6-6 6-5 6-4 6-3 6-2 6-1 6-0")
POINTS = {2: 4, 3: 18, 4: 24, 5: 40, 6: 60, 7: 70}


def every_layout(hand):
    """Each way to send the tiles to an end or to none, with its score. It shares no code."""
    for ends in product(*({*tile, None} for tile in hand)):
        sizes = [size for suit, size in Counter(ends).items() if suit is not None and size > 1]
        left = len(hand) - sum(sizes)
        yield ends, sum(map(POINTS.get, sizes)) - {0: 0, 1: 2, 2: 6}.get(left, 5 * left)


@pytest.mark.parametrize(("size", "points"), POINTS.items())
def test_a_group_scores_by_its_size(size, points):
    assert score_grouping(SIXES[:size], {6: SIXES[:size]}).score == points


@pytest.mark.parametrize(("count", "cost"), [(0, 0), (1, -2), (2, -6), (3, -15), (7, -35)])
def test_unmatched_tiles_cost_points(count, cost):
    assert score_grouping(SIXES[:count], {}).penalty == cost


def test_a_tile_alone_in_its_suit_is_unmatched_even_if_it_is_a_double():
    grouping = score_grouping(SIXES[:1], {6: SIXES[:1]})
    assert (grouping.groups, grouping.unmatched, grouping.score) == ((), SIXES[:1], -2)


@pytest.mark.parametrize(
    ("groups", "code"),
    [
        ({6: "6-6 6-5", 5: "6-5"}, "tile_twice"),
        ({5: "6-6 6-5"}, "wrong_suit"),
        ({5: "5-5 6-5"}, "not_in_hand"),
        ({7: ""}, "no_such_suit"),
    ],
)
def test_an_impossible_grouping_is_refused(groups, code):
    lanes = {suit: parse_tiles(text) for suit, text in groups.items()}
    assert refusal(score_grouping, SIXES, lanes).code == code


@pytest.mark.parametrize("hand", [[Tile(6, 4), Tile(4, 6)], "6-4 4-6", [(7, 4)]])
def test_an_impossible_hand_is_not_scored(hand):
    with pytest.raises(DominoError):
        best_score(hand)


def test_the_best_score_of_every_stored_hand():
    for row in rows("hands.csv"):
        hand = parse_tiles(row["tiles"])
        assert best_score(hand) == best_grouping(hand).score == int(row["best_score"]), row


def test_no_tiles_score_nothing_and_the_whole_set_scores_232():
    assert (best_score([]), best_score(ALL_TILES)) == (0, 232)


@given(hands(7))
def test_brute_force_finds_nothing_better(hand):
    assert best_score(hand) == max(score for _, score in every_layout(hand))


@given(hands(), st.permutations(range(7)))
def test_renaming_the_suits_changes_no_score(hand, names):
    assert best_score(Tile(names[a], names[b]) for a, b in hand) == best_score(hand)


@given(hands())
def test_the_best_grouping_uses_each_tile_once(hand):
    best = best_grouping(hand)
    used = [*best.unmatched, *(tile for group in best.groups for tile in group.tiles)]
    assert sorted(used) == sorted(hand)


@given(hands(6), st.data())
def test_no_best_grouping_is_fewer_moves_away_than_the_nearest(hand, data):
    lying = [data.draw(st.sampled_from([*tile, None])) for tile in hand]
    lanes = {s: [t for t, at in zip(hand, lying, strict=True) if at == s] for s in range(7)}
    nearest = nearest_best_lanes(hand, lanes)
    suit_of = {tile: suit for suit, lane in nearest.items() for tile in lane}

    def moves(ends):
        return sum(a != b for a, b in zip(ends, lying, strict=True))

    best = best_score(hand)
    assert score_grouping(hand, nearest).score == best
    fewest = min(moves(ends) for ends, score in every_layout(hand) if score == best)
    assert moves(map(suit_of.get, hand)) == fewest


@pytest.mark.parametrize(
    ("hand", "more"),
    [("6-6 6-5 6-1", True), ("6-6 6-5 2-1 3-1", True), ("6-6 6-5 5-1 2-2", False)],
)
def test_a_grouping_knows_if_its_unmatched_tiles_could_still_be_grouped(hand, more):
    assert bool(score_grouping(parse_tiles(hand), {6: SIXES[:2]}).could_join) is more


def test_the_tiles_that_could_join_a_group_or_each_other_are_named():
    grouping = score_grouping(parse_tiles("6-6 6-5 6-1 3-2 3-0 5-5 4-4"), {6: SIXES[:2]})
    assert grouping.could_join == parse_tiles("6-1 3-2 3-0")
