"""The turn engine and its policies, against the rules and the plain bots."""

import numpy as np
import pytest

from collecting_dominoes import Action, Game
from collecting_dominoes.batch.masks import WHOLE_SET, random_bits, shuffled_bits, to_mask, to_tiles
from collecting_dominoes.batch.turns import Turns
from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.policies import KeeperPolicy, MediumPolicy, RandomPolicy
from collecting_dominoes.rules import ALL_TILES


class Recorded:
    def __init__(self, policy):
        self.policy = policy

    def take(self, turns):
        self.wanted = self.policy.take(turns)
        return self.wanted

    def keep(self, turns, drawn):
        self.keeps = self.policy.keep(turns, drawn)
        return self.keeps

    def actions(self, row):
        if self.wanted is not None and self.wanted[row]:
            return [Action.take(*to_tiles(self.wanted[row]))]
        return [
            Action.DRAW,
            Action.KEEP if self.keeps is None or self.keeps[row] else Action.DISCARD,
        ]


@pytest.mark.parametrize(
    "names", ["medium random", "random random medium", "medium keeper random medium"]
)
def test_each_turn_is_legal_and_is_what_the_plain_bot_would_do(names):
    names, bits = names.split(), random_bits(1)
    policies = {"medium": MediumPolicy(), "keeper": KeeperPolicy(), "random": RandomPolicy(bits)}
    walls = shuffled_bits(WHOLE_SET, 60, bits)
    turns, decisions = Turns.deal(walls, len(names)), 0
    games = [Game.from_wall([ALL_TILES[bit] for bit in wall], len(names)) for wall in walls]
    while turns.wall_count.any():
        name = names[turns.seat]
        turns.turn(policy := Recorded(policies[name]))
        for row, game in enumerate(games):
            for action in [] if game.is_over else policy.actions(row):
                assert name == "random" or action == make_bot(name).choose(game.view(game.to_move))
                game, decisions = game.apply(action), decisions + 1
            games[row] = game
    assert all(game.is_over for game in games)
    assert np.array(turns.hands).T.tolist() == [list(map(to_mask, game.hands)) for game in games]
    assert turns.decisions == decisions


@pytest.mark.parametrize("offers", [[2], [0, 2], [2, 4], [2, 0, 8], [2, 4, 8]])
def test_the_random_policy_favours_no_action(offers):
    bits = random_bits(1)
    turns = Turns.deal(shuffled_bits(WHOLE_SET, 24_000, bits), len(offers) + 1)
    turns.discards[1:] = [np.full(24_000, offer, dtype=np.uint32) for offer in offers]
    choices, counts = np.unique(RandomPolicy(bits).take(turns), return_counts=True)
    assert choices.tolist() == sorted({0, *offers})
    assert np.allclose(counts, 24_000 / len(choices), rtol=0.04)
    assert RandomPolicy(bits).keep(turns, turns.hand).mean() == pytest.approx(0.5, abs=0.01)
