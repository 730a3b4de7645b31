import hashlib
import runpy

import pytest

from collecting_dominoes import best_grouping
from collecting_dominoes.bots import make_bot
from collecting_dominoes.learn.journey import match_stars, progress
from collecting_dominoes.learn.journey.lands import STOPS
from collecting_dominoes.learn.journey.matches import journey_match
from collecting_dominoes.learn.journey.seeds import MATCH_SEEDS
from collecting_dominoes.match import Seat
from tests.support.games import ROOT

idea_decides = runpy.run_path(str(ROOT / "scripts" / "find_journey_seeds.py"))["idea_decides"]
MATCHES = [at for at in STOPS.values() if at.kind == "match"]


def played_out():
    match = journey_match(STOPS["meadow-5"], Seat(), 0)
    while (seat := match.round.game.to_move) is not None:
        match = match.act(seat, make_bot("keeper").choose(match.round.game.view(seat)))
    return match


def with_stars(*stop_ids):
    return progress({f"journey/{each}": 1 for each in stop_ids})


@pytest.mark.parametrize("at", MATCHES, ids=lambda at: at.id)
def test_the_lands_idea_wins_each_deal_and_the_old_habit_loses_it(at):
    assert [idea_decides(at, seed) for seed in set(MATCH_SEEDS[at.id])] == [True] * 3


def test_the_deals_are_those_that_were_released():
    walls = [journey_match(at, Seat(), tries).round.wall for at in MATCHES for tries in range(3)]
    assert len(set(walls)) == 42
    assert hashlib.sha256(repr(walls).encode()).hexdigest()[:12] == "0c68ad3db7c7"


def test_a_match_is_worth_more_without_help_and_most_with_the_best_grouping():
    match = played_out()
    best = best_grouping(match.round.game.hands[0]).lanes
    nearly = dict(list(best.items())[:-1])
    helped = match.with_round(match.round.with_help(0))
    assert match_stars(match) is None
    assert match_stars(match.group(0, {}, done=True)) == 0
    assert match_stars(helped.group(0, best, done=True)) == 1
    assert match_stars(match.group(0, nearly, done=True)) == 2
    assert match_stars(match.group(0, best, done=True)) == 3


def test_a_new_player_has_the_first_stop_and_the_mouse():
    assert progress({"1/5": 3, "journey/moon-1": 3, "journey/meadow-1": 0}) == {
        "done": 0,
        "total": 70,
        "next": "meadow-1",
        "open": ["meadow-1"],
        "met": ["meadow-mouse"],
        "rival": "meadow-mouse",
    }


def test_a_match_may_be_skipped():
    before = list(STOPS)[:4]
    assert with_stars(*before)["next"] == "meadow-5"
    assert with_stars(*before)["open"] == [*before, "meadow-5", "meadow-6"]
    assert with_stars(*before, "meadow-6")["next"] == "meadow-7"
    assert "meadow-5" in with_stars(*before, "meadow-6")["open"]


def test_an_animal_is_met_by_beating_it_and_becomes_the_rival():
    assert with_stars(*list(STOPS)[:14])["met"] == ["meadow-mouse"]
    assert with_stars(*list(STOPS)[:15])["met"] == ["meadow-mouse", "pond-duck"]
    assert with_stars(*list(STOPS)[:15])["rival"] == "pond-duck"


def test_the_journey_ends_with_the_matches_that_were_skipped():
    assert with_stars(*STOPS.keys() - {"pond-5"})["next"] == "pond-5"
    assert with_stars(*STOPS)["next"] is None
