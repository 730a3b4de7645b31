"""Decisions a second beside the peers, in processor time. Each pair is run in turn, five times."""

import random
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import dominoes
import numpy as np
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (it registers the game)
from pettingzoo.classic.tictactoe import tictactoe

from benchmarks.report import Report
from collecting_dominoes import Game
from collecting_dominoes.batch import best_scores
from collecting_dominoes.envs import openspiel  # noqa: F401 (it registers the game)
from collecting_dominoes.envs.pettingzoo import env
from collecting_dominoes.simulation import simulate

Work = Callable[[], int]
"""Does something, and says how many of it were done."""


def rate(work: Work) -> float:
    start = time.process_time()
    return work() / (time.process_time() - start)


def compare(report: Report, ours: tuple[str, Work], peer: tuple[str, Work], least: float) -> None:
    pairs = [(rate(ours[1]), rate(peer[1])) for _ in range(5)]
    report.add(ours[0], median(mine for mine, _ in pairs), "a second")
    report.add(peer[0], median(theirs for _, theirs in pairs), "a second")
    report.add("  ratio", median(mine / theirs for mine, theirs in pairs), "times", least=least)


def our_loop() -> int:
    decisions = 0
    for _ in range(3000):
        game = Game.deal()
        while not game.is_over:
            game = game.apply(random.choice(game.legal_actions()))
            decisions += 1
    return decisions


def dominoes_loop() -> int:
    decisions = 0
    for _ in range(6000):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
            decisions += 1
    return decisions


def environment_loop(environment: Any) -> Work:
    def work() -> int:
        decisions = 0
        while decisions < 20_000:
            environment.reset()
            for _ in environment.agent_iter():
                seen, _, over, cut_short, _ = environment.last()
                legal = seen["action_mask"].nonzero()[0]
                environment.step(None if over or cut_short else random.choice(legal))
                decisions += not (over or cut_short)
        return decisions

    return work


def openspiel_loop(name: str) -> Work:
    """As an algorithm written in Python plays, choosing for chance too."""
    game = pyspiel.load_game(name)

    def work() -> int:
        decisions = 0
        while decisions < 10_000:
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                    state.apply_action(random.choices(outcomes, chances)[0])
                else:
                    state.apply_action(random.choice(state.legal_actions()))
                    decisions += 1
            state.returns()
        return decisions

    return work


def compare_adapter(report: Report) -> None:
    ours = "our OpenSpiel adapter", openspiel_loop("collecting_dominoes")
    for name, least in ("python_block_dominoes", 2), ("crazy_eights", 0):
        compare(report, ours, (f"OpenSpiel {name}, in the same loop", openspiel_loop(name)), least)


def main() -> None:
    report = Report("Many hands")
    report.add(
        "best_scores, first call", 1000 / rate(lambda: best_scores([1]).size), "ms", most=200
    )
    masks = np.random.default_rng(1).integers(2**28, size=10**7, dtype=np.uint32)
    speed = median(rate(lambda: best_scores(masks).size) for _ in range(5))
    report.add("best_scores, random hands", speed / 1e6, "million a second", least=10)

    report.section("Decisions")
    in_bulk = median(rate(lambda: simulate(["random"] * 2, 2_000_000).decisions) for _ in range(5))
    report.add("simulate random,random, in batches", in_bulk / 1e6, "million a second")
    compare(report, ("the Game loop", our_loop), ("the dominoes package", dominoes_loop), least=1)
    peer = "PettingZoo tictactoe", environment_loop(tictactoe.env())
    compare(report, ("our PettingZoo environment", environment_loop(env())), peer, least=1)
    compare_adapter(report)
    report.finish()


if __name__ == "__main__":
    main()
