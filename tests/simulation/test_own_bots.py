"""Bots that are ready made, and the processes that they play in."""

import os
import sys
import threading

import numpy as np
import pytest

from collecting_dominoes import DominoError
from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.baselines import KeeperBot, RandomBot
from collecting_dominoes.simulation import simulate
from collecting_dominoes.simulation.workers import worker_count
from tests.support.errors import refusal


class Agent:
    """It has a memory and luck of its own, and can be called, as a neural network can."""

    def __init__(self):
        self.choices, self.luck = 0, np.random.default_rng()

    def __call__(self, observation):
        raise AssertionError

    def choose(self, view):
        self.choices += 1
        return view.legal_actions[0 if self.choices % 3 else -self.luck.integers(2)]


def test_an_instance_plays_as_its_class_does_with_new_luck_in_each_game():
    ready, made = (
        simulate([bot, "easy"], 40, 1, workers=1) for bot in (make_bot("random"), RandomBot)
    )
    assert ready == made


def test_an_instance_gives_one_result_on_any_number_of_cores_and_is_left_as_it_was():
    agent = Agent()
    alone, shared = (simulate([agent, "keeper"], 70, 1, workers=count) for count in (1, 2))
    assert alone == shared
    assert (alone.results[0].bot, agent.choices) == ("Agent", 0)


def test_an_instance_that_cannot_be_copied_can_still_play_through_a_function():
    bot = KeeperBot()
    bot.lock = threading.Lock()
    with pytest.raises(DominoError, match=r"KeeperBot cannot be copied.*a function"):
        simulate([bot, "easy"], 32, workers=1)
    with pytest.warns(UserWarning, match="on one core"):
        assert simulate([lambda seed: bot, "easy"], 32, workers=2).games == 32


@pytest.mark.parametrize(
    ("fault", "code"), [(lambda: 1 / 0, "bot_failed"), (lambda: os._exit(1), "worker_lost")]
)
def test_a_bot_that_fails_in_another_process_is_a_plain_error(fault, code):
    assert refusal(simulate, [lambda seed: fault(), "keeper"], 32, workers=2).code == code


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 128)])
def test_windows_is_given_no_more_workers_than_it_allows(monkeypatch, platform, most):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        count = worker_count(128, 1000)
    assert count == most
