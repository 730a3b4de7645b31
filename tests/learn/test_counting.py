from collections import Counter
from operator import add, mul, sub

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import best_grouping, best_score, parse_tiles, score_grouping
from collecting_dominoes.learn.challenges.classes import puzzles_from
from collecting_dominoes.learn.counting.steps import after_sum
from collecting_dominoes.learn.counting.sums import sums_of
from collecting_dominoes.learn.journey import LANDS, stop
from collecting_dominoes.paper import printables
from collecting_dominoes.rules import ALL_TILES

OPERATIONS = {"multiplying": mul, "adding": add, "taking_away": sub}


@given(st.lists(st.sampled_from(ALL_TILES), unique=True))
def test_every_sum_is_true_and_the_last_gives_the_score(hand):
    grouping = best_grouping(hand)
    sums = sums_of(grouping)
    for each in sums:
        assert OPERATIONS[each["skill"]](*each["terms"]) == each["answer"] == each["counts"][-1]
        assert each["answer"] in each["choices"]
        assert len(set(each["choices"])) == 3
        assert min(*each["choices"], *each["counts"]) >= 0
    if grouping.groups and grouping.score >= 0:
        assert sums[-1]["answer"] == grouping.score


def test_each_sum_has_a_way_to_count_it():
    sums = sums_of(best_grouping(parse_tiles("5-1 5-4 6-5 2-0 2-2 3-3")))
    assert [each["counts"] for each in sums] == [[6, 12, 18], [2, 4], [19, 20, 21, 22], [21, 20]]
    large = sums_of(score_grouping("55 54 53 66 61 60 11 22 00", {5: "55 54 53", 6: "66 61 60"}))
    assert [each["counts"] for each in large[2:]] == [[20, 30, 36], [31, 26, 21]]


def test_the_right_choice_is_not_always_in_one_place():
    sums = [each for hand in puzzles_from(2, 1, 20) for each in sums_of(best_grouping(hand))]
    places = Counter(each["choices"].index(each["answer"]) for each in sums)
    assert min(places[place] for place in range(3)) > len(sums) / 5


@pytest.mark.parametrize(
    ("start", "tries", "end"),
    [(1, "yyy", 2), (1, "yyny", 1), (1, "yyyyyyyyy", 3), (3, "nn", 2), (3, "nyn", 3), (1, "nn", 1)],
)
def test_a_run_of_first_tries_moves_the_step(start, tries, end):
    step, run = start, 0
    for each in tries:
        step, run = after_sum(step, run, is_right=each == "y")
    assert step == end


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.id)
def test_each_puzzle_stop_has_a_sum_and_taking_away_waits_for_the_beach(land):
    sums = [stop(each.id)["sum"] for each in land.stops if each.kind == "puzzle"]
    assert len({each["skill"] for each in sums}) == 2 + land.shows_cost
    assert len({tuple(each["terms"]) for each in sums}) >= 4


@pytest.mark.parametrize("source", [*(land.id for land in LANDS), 1, 2, 3, 4])
def test_no_answer_fills_more_than_two_fifths_of_a_sheet(source):
    hands = puzzles_from(source, 7, 20)
    assert max(Counter(map(best_score, hands)).values()) <= 8
    assert puzzles_from(source, 7, 3) == hands[:3]


@pytest.mark.parametrize("shows_cost", [True, False])
def test_a_worksheet_has_a_minus_sign_only_where_its_land_does(shows_cost):
    html = printables.worksheet("en", "Pond", puzzles_from("pond", 1, 5), shows_cost=shows_cost)
    assert ("−" in html) == ("Unmatched" in html) == shows_cost
