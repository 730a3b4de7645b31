"""Monte Carlo search from one view. Every action is played out on the same sampled deals."""

import numpy as np

from collecting_dominoes.batch.masks import Flags, Masks, random_bits, shuffled_bits, to_mask
from collecting_dominoes.batch.scores import WHOLE_WIN, unchecked_scores, win_shares
from collecting_dominoes.batch.turns import Policy, Turns
from collecting_dominoes.bots.expert.rivals import Weights, read_rivals
from collecting_dominoes.bots.policies import MediumPolicy
from collecting_dominoes.rules import Action, View

PLAYOUTS = (512, 1536, 3072)
"""Games played out in each stage, shared among the actions. It stops once the choice is clear."""

PLAYOUTS_BESIDE_A_PICKY_RIVAL = (512, 1024)
"""Their discards make each game several times as slow to play out."""

CLEAR = 2.0
"""The lead, in standard errors, that makes a choice clear."""

POINT = 0.0002
"""The worth of a point of lead, beside a whole win. It decides when all is won or lost."""

_OWN_POLICY = MediumPolicy()


class Search:
    def __init__(self, view: View, seed: int) -> None:
        self._view = view
        self._seat = view.seat or 0
        self._rivals = read_rivals(view)
        self._unseen = to_mask(view.unseen)
        self._random = random_bits(seed)
        any_picky = any(rival.seems_picky for rival in self._rivals.values())
        self._stages = PLAYOUTS_BESIDE_A_PICKY_RIVAL if any_picky else PLAYOUTS

    def best_action(self) -> Action:
        actions = self._view.legal_actions
        values, weights = np.empty((len(actions), 0)), np.empty(0)
        for playouts in self._stages:
            shares, leads, likelihoods = self._play_out(playouts // len(actions))
            values = np.hstack([values, shares + POINT * leads])
            weights = np.hstack([weights, likelihoods])
            best, is_clear = _leader(values, weights / weights.sum())
            if is_clear:
                break
        return actions[best]

    def win_shares(self) -> dict[Action, float]:
        actions = self._view.legal_actions
        shares, _, weights = self._play_out(sum(PLAYOUTS) // 2)
        means = np.average(shares, axis=1, weights=weights).clip(0, 1)
        return dict(zip(actions, means.tolist(), strict=True))

    def _play_out(self, deals: int) -> tuple[Weights, Weights, Weights]:
        """Our share of the win and our lead, by action and deal; and how likely each deal is."""
        actions = self._view.legal_actions
        turns, likelihoods = self._sample(deals, len(actions))
        policies: list[Policy] = [_OWN_POLICY] * self._view.players
        for seat, rival in self._rivals.items():
            rolls = (self._random.random_raw(deals) >> 11) / 2**53
            policies[seat] = rival.policy(np.tile(rolls, len(actions)))
        turns.turn(_EachAction(actions, deals))
        turns.play_out(policies)

        scores = unchecked_scores(np.array(turns.hands))
        shares = win_shares(scores)[self._seat] / WHOLE_WIN
        leads = scores[self._seat] - scores[list(self._rivals)].max(axis=0)
        return shares.reshape(-1, deals), leads.reshape(-1, deals), likelihoods

    def _sample(self, deals: int, copies: int) -> tuple[Turns, Weights]:
        """Deal the unseen tiles to the rivals and the wall. A drawn tile goes back on the wall."""
        view = self._view

        def everywhere(mask: int) -> Masks:
            return np.full(deals * copies, mask, dtype=np.uint32)

        tiles = shuffled_bits(self._unseen, deals, self._random)
        hands = [everywhere(to_mask(view.hand))] * view.players
        likelihoods = np.ones(deals)
        for seat, rival in self._rivals.items():
            hidden, tiles = np.uint32(1) << tiles[:, : rival.hidden].T, tiles[:, rival.hidden :]
            hands[seat] = np.tile(np.bitwise_or.reduce(hidden) | rival.taken, copies)
            likelihoods *= rival.likelihood(hidden)
        if view.drawn:
            tiles = np.insert(tiles, 0, view.drawn.bit, axis=1)

        discards = [
            to_mask(d.tile for d in view.discards if d.seat == s) for s in range(view.players)
        ]
        shown = to_mask({event.tile for event in view.events if event.tile})
        wall_count = np.full(deals * copies, tiles.shape[1], dtype=np.uint8)
        walls = np.tile(tiles, (copies, 1))
        lying = list(map(everywhere, discards))
        return Turns(walls, wall_count, hands, lying, everywhere(shown), self._seat), likelihoods


class _EachAction:
    """The first turn of the playouts: each action in its own copy of the deals."""

    def __init__(self, actions: tuple[Action, ...], deals: int) -> None:
        self._actions, self._deals = actions, deals

    def take(self, turns: Turns) -> Masks | None:
        wanted = [to_mask([action.tile] if action.tile else []) for action in self._actions]
        return np.repeat(np.array(wanted, dtype=np.uint32), self._deals)

    def keep(self, turns: Turns, drawn: Masks) -> Flags | None:
        if Action.KEEP not in self._actions:
            return _OWN_POLICY.keep(turns, drawn)
        return np.repeat([action == Action.KEEP for action in self._actions], self._deals)


def _leader(values: Weights, weights: Weights) -> tuple[int, bool]:
    """The action with the best weighted mean, and whether it is clearly ahead of every other."""
    best = int((values * weights).sum(axis=1).argmax())
    gaps = values[best] - values
    means = (gaps * weights).sum(axis=1)
    errors = np.sqrt((((gaps - means[:, None]) * weights) ** 2).sum(axis=1))
    return best, bool((means >= CLEAR * errors).all())
