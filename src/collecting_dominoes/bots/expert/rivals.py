"""What a rival's public moves say: what kind of player they are, and what they may hold."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collecting_dominoes.batch.masks import Flags, Masks
from collecting_dominoes.batch.turns import Policy, Turns
from collecting_dominoes.bots.policies import KeeperPolicy, MediumPolicy, PickyPolicy, gain
from collecting_dominoes.rules import View
from collecting_dominoes.rules.game import TILES_DEALT
from collecting_dominoes.rules.view import is_last_turn

Weights = NDArray[np.float64]


class Kind(NamedTuple):
    """A way of playing: how likely it is before we see a move, and how often it makes each."""

    policy: Policy
    prior: float
    takes: float
    discards_early: float
    discards_last: float


KINDS = (
    Kind(KeeperPolicy(), 0.76, takes=0.001, discards_early=0.0001, discards_last=0.001),
    Kind(MediumPolicy(), 0.22, takes=0.4, discards_early=0.0001, discards_last=0.1),
    Kind(PickyPolicy(), 0.02, takes=0.6, discards_early=0.3, discards_last=0.3),
)
UNLIKELY = 0.03
"""A kind less likely than this is not worth playing out."""

ODD_MOVE = 0.25
"""How much a sampled hand counts if its owner took a useless tile, or discarded a useful one."""


class Clue(NamedTuple):
    """A rival took, or discarded, `tile` while holding `hidden` unseen tiles and those `taken`."""

    tile: int
    wanted: bool
    hidden: int
    taken: int


@dataclass
class Rival:
    hidden: int = TILES_DEALT
    taken: int = 0
    clues: list[Clue] = field(default_factory=list)
    odds: Weights = field(default_factory=lambda: np.array([kind.prior for kind in KINDS]))

    @property
    def seems_picky(self) -> bool:
        return isinstance(KINDS[self.odds.argmax()].policy, PickyPolicy)

    def saw(self, rates: list[float], *, happened: bool) -> None:
        self.odds = self.odds * [rate if happened else 1 - rate for rate in rates]

    def policy(self, rolls: Weights) -> Policy:
        """In each sampled game this rival is of one kind, chosen by `rolls`, each from 0 to 1."""
        odds = self.odds * (self.odds >= UNLIKELY * self.odds.sum())
        kinds = np.searchsorted(np.cumsum(odds), rolls * odds.sum(), side="right")
        return _Mixture([(KINDS[k].policy, kinds == k) for k in np.flatnonzero(odds)])

    def likelihood(self, hidden: Masks) -> Weights | float:
        """How well each sampled hand, a row for each tile in order, fits what this rival did."""
        if not self.clues:
            return 1.0
        growing = np.bitwise_or.accumulate(hidden)
        hands = np.array([growing[clue.hidden - 1] | clue.taken for clue in self.clues])
        tiles = np.array([[clue.tile] for clue in self.clues], dtype=np.uint32)
        odd = (gain(hands, tiles) > 0) != [[clue.wanted] for clue in self.clues]
        weights: Weights = ODD_MOVE ** odd.sum(axis=0)
        return weights


def read_rivals(view: View) -> dict[int, Rival]:
    seats = [Rival() for _ in range(view.players)]
    wall_count = view.wall_count + sum(event.kind == "draw" for event in view.events)
    on_offer = 0
    for kind, seat, tile in view.events:
        rival, mask = seats[seat], 1 << tile.bit if tile else 0
        if kind in ("draw", "take") and on_offer:
            rival.saw([each.takes for each in KINDS], happened=kind == "take")
        if kind in ("keep", "discard"):
            last = is_last_turn(wall_count, view.players)
            rates = [each.discards_last if last else each.discards_early for each in KINDS]
            rival.saw(rates, happened=kind == "discard")
        if kind in ("take", "discard"):
            rival.clues.append(Clue(mask, kind == "take", rival.hidden, rival.taken))
        rival.hidden += kind == "keep"
        rival.taken |= mask if kind == "take" else 0
        wall_count -= kind == "draw"
        on_offer ^= mask
    return {seat: rival for seat, rival in enumerate(seats) if seat != view.seat}


class _Mixture:
    """Several policies, each playing its own part of the games."""

    def __init__(self, parts: list[tuple[Policy, Flags]]) -> None:
        self._parts = parts

    def take(self, turns: Turns) -> Masks | None:
        takes = [w * part for p, part in self._parts if (w := p.take(turns)) is not None]
        return np.bitwise_or.reduce(takes) if takes else None

    def keep(self, turns: Turns, drawn: Masks) -> Flags | None:
        keeps = [k | ~part for p, part in self._parts if (k := p.keep(turns, drawn)) is not None]
        return np.logical_and.reduce(keeps) if keeps else None
