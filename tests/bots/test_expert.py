import numpy as np
import pytest

from collecting_dominoes import Game, best_score, parse_tiles
from collecting_dominoes.batch import to_mask
from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.expert.rivals import read_rivals
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.simulation import simulate
from tests.support.games import played, random_moments, wall_starting

KEEPER, MEDIUM, PICKY = range(3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_has_an_estimate_for_each_legal_action_at_any_moment(players):
    for game in random_moments(players, 5)[:-1]:
        estimates = make_bot("expert", seed=1).estimates(game.view(game.to_move))
        assert tuple(estimates) == game.legal_actions()
        assert all(0 <= share <= 1 for share in estimates.values())


def test_on_the_last_tile_its_estimates_are_the_exact_outcomes():
    for seed in range(8):
        game = played(Game.deal(2, seed), *["draw", "keep"] * 21, "draw")
        for action, share in make_bot("expert", seed=1).estimates(game.view(1)).items():
            theirs, ours = map(best_score, game.apply(action).hands)
            assert share == pytest.approx((1 + np.sign(ours - theirs)) / 2)


def test_it_takes_a_tile_that_makes_a_big_group():
    wall = wall_starting("1-0 2-0 3-0  6-6 6-5 6-4  0-0 6-3 4-0 6-2 6-1")
    game = played(Game.from_wall(wall), *["draw", "keep"] * 4, "draw", "discard")
    assert str(make_bot("expert", seed=1).choose(game.view(1))) == "take 6-1"


def test_it_learns_a_rivals_kind_from_their_play():
    def odds(*actions):
        odds = read_rivals(played(Game.from_wall(ALL_TILES), *actions).view(0))[1].odds
        return odds / odds.sum()

    assert odds(*["draw", "discard", "draw", "keep"] * 6)[KEEPER] > 0.9
    assert odds("draw", "discard", "take 3-0")[MEDIUM] > 0.8
    assert odds("draw", "keep", "draw", "discard")[PICKY] > 0.9


def test_a_rival_who_took_a_tile_more_likely_holds_its_suits():
    rival = read_rivals(played(Game.from_wall(ALL_TILES), "draw", "discard", "take 3-0").view(0))[1]
    hands = [[to_mask([tile]) for tile in parse_tiles(h)] for h in ("3-3 3-1 6-6", "6-5 6-4 6-6")]
    with_threes, without = rival.likelihood(np.array(hands, dtype=np.uint32).T)
    assert with_threes > without


def test_it_beats_the_easy_bot_soundly():
    assert simulate(["expert", "easy"], 40, seed=1, workers=1).results[0].win_share > 0.8
