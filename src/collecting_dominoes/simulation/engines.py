"""Two ways to play a part of a simulation: batched if the bots allow, or game by game."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from collecting_dominoes.batch.masks import WHOLE_SET, Scores, random_bits, shuffled_bits
from collecting_dominoes.batch.scores import unchecked_scores
from collecting_dominoes.batch.turns import Policy, Turns
from collecting_dominoes.bots.policies import KeeperPolicy, MediumPolicy, RandomPolicy
from collecting_dominoes.rules import Game
from collecting_dominoes.simulation.entrants import Entrant, bot_errors, score_of
from collecting_dominoes.simulation.tally import Tally

POLICIES: dict[str, Callable[[np.random.PCG64], Policy]] = {
    "random": RandomPolicy,
    "keeper": lambda _: KeeperPolicy(),
    "medium": lambda _: MediumPolicy(),
}


@dataclass(frozen=True)
class Job:
    """Some of the games. Its result depends on nothing else, so any process may play it."""

    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    number: int
    paired: bool

    @property
    def is_batched(self) -> bool:
        return all(each.is_ours and each.name in POLICIES for each in self.entrants)

    def play(self) -> Tally:
        """Game `g` has the bots moved `g` seats along."""
        players = len(self.entrants)
        play = self._batched if self.is_batched else self._one_by_one
        entrants, rotations = tuple(each.for_a_job() for each in self.entrants), []
        for shift in range(min(players, self.games)):
            seated = entrants[-shift:] + entrants[:-shift]
            deals = 0 if self.paired else shift
            rotations.append(play(seated, len(range(shift, self.games, players)), deals, shift))
        return Tally.of(rotations, paired=self.paired)

    def _batched(
        self, seated: tuple[Entrant, ...], games: int, deals: int, shift: int
    ) -> tuple[Scores, int]:
        walls = shuffled_bits(WHOLE_SET, games, random_bits(self.seed, self.number, deals, 1))
        choices = random_bits(self.seed, self.number, shift, 2)
        turns = Turns.deal(walls, len(seated))
        turns.play_out([POLICIES[entrant.name](choices) for entrant in seated])
        return np.array([unchecked_scores(hand) for hand in turns.hands]), turns.decisions

    def _one_by_one(
        self, seated: tuple[Entrant, ...], games: int, deals: int, shift: int
    ) -> tuple[Scores, int]:
        walls = Random(f"{self.seed} {self.number} deals {deals}")
        choices = Random(f"{self.seed} {self.number} choices {shift}")
        played = [_play(seated, walls.getrandbits(64), choices) for _ in range(games)]
        scores = np.array([scores for scores, _ in played], dtype=np.int16)
        return scores.T, sum(decisions for _, decisions in played)


def _play(seated: tuple[Entrant, ...], deal: int, seeds: Random) -> tuple[list[int], int]:
    bots, scores = [entrant.for_a_game(seeds.getrandbits(32)) for entrant in seated], []
    game, decisions = Game.deal(len(seated), deal), 0
    while (seat := game.to_move) is not None:
        with bot_errors(seated[seat].name):
            game = game.apply(bots[seat].choose(game.view(seat)))
        decisions += 1
    for entrant, bot, hand in zip(seated, bots, game.hands, strict=True):
        with bot_errors(entrant.name):
            scores.append(score_of(bot, hand))
    return scores, decisions
