import subprocess
import sys
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from collecting_dominoes import DominoError, Game, best_score
from collecting_dominoes.envs.pettingzoo import env
from tests.support.games import with_hidden_tiles_shuffled


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_pettingzoos_own_tests(players):
    api_test(env(players=players), num_cycles=300)
    seed_test(partial(env, players=players), num_cycles=100)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_observation_depends_on_a_hidden_tile_and_the_best_hands_share_the_reward(players):
    environment, twin, random, rewards = env(players), env(players), Random(1), {}
    environment.reset(seed=1)
    twin.reset()
    for agent in environment.agent_iter():
        for seat, name in enumerate(environment.possible_agents):
            twin.unwrapped.game = with_hidden_tiles_shuffled(environment.unwrapped.game, seat)
            np.testing.assert_equal(twin.observe(name), environment.observe(name))
        seen, rewards[agent], over, _, _ = environment.last()
        environment.step(None if over else random.choice(np.flatnonzero(seen["action_mask"])))
    scores = list(map(best_score, environment.unwrapped.game.hands))
    shares = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
    assert [rewards[agent] for agent in environment.possible_agents] == shares


def test_an_observation_has_the_documented_layout():
    environment = env()
    environment.reset(seed=7, options={"first": 1, "unknown": True})
    environment.reset(seed=7)
    assert environment.unwrapped.game == Game.deal(2, 7, first=1)
    bit = environment.unwrapped.game.wall[0].bit
    environment.step(0)
    environment.step(2)
    seen = environment.observe("player_0")
    planes = seen["observation"][:-5].reshape(-1, 28)
    assert planes.sum(axis=1).tolist() == [3, 0, 0, 0, 0, 0, 1, 0, 1]
    assert (planes[6, bit], seen["observation"][-5:].tolist()) == (1, [1, 0, 3, 3, 21])
    assert np.flatnonzero(seen["action_mask"]).tolist() == [0, 3 + bit]


@pytest.mark.parametrize("action", [1, -31, 31, 0.0, None])
def test_an_illegal_action_is_refused(action):
    environment = env()
    environment.reset()
    with pytest.raises(DominoError):
        environment.step(action)


@pytest.mark.parametrize(("extra", "module"), [("pettingzoo",) * 2, ("openspiel", "pyspiel")])
def test_a_missing_extra_says_what_to_install(extra, module):
    code = f"import sys; sys.modules['{module}'] = None; import collecting_dominoes.envs.{extra}"
    errors = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert f'pip install ".[{extra}]"' in errors
