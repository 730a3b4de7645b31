from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import collecting_dominoes.envs.openspiel  # noqa: F401 (it registers the game)
from collecting_dominoes import best_score


def load(players):
    return pyspiel.load_game("collecting_dominoes", {"players": players})


def random_states(players):
    state, random = load(players).new_initial_state(), Random(players)
    while not state.is_terminal():
        yield state
        state = state.child(random.choice(state.legal_actions()))
    yield state


def all_that_is_told(state, player):
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.legal_actions() if state.current_player() == player else None,
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_openspiels_own_test(players):
    pyspiel.random_sim_test(load(players), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_resampled_state_has_other_hidden_tiles_and_tells_the_player_the_same(players):
    sampler, changed = pyspiel.UniformProbabilitySampler(1, 0, 1), 0
    for state in random_states(players):
        for player in range(players):
            other = state.resample_from_infostate(player, sampler)
            assert other is not state
            assert all_that_is_told(other, player) == all_that_is_told(state, player)
            changed += other.history() != state.history()
    assert changed > 50 * players


def test_a_player_never_meets_the_same_information_state_twice():
    states = [state for state in random_states(2) if state.current_player() == 0]
    assert len({state.information_state_string(0) for state in states}) == len(states)


def test_the_best_hands_share_the_return():
    *_, end = random_states(3)
    scores = [best_score(end.view(seat).hand) for seat in range(3)]
    assert end.returns() == [(s == max(scores)) / scores.count(max(scores)) for s in scores]


def test_it_plays_under_information_set_mcts():
    game, random = load(3), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=1.0, max_simulations=6, random_state=random)
    state = game.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()) if chance else bot.step(state))
    assert sum(state.returns()) == pytest.approx(1)
