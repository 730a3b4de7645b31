from random import Random

import numpy as np
import pytest

from collecting_dominoes import DominoError, Game, best_score
from collecting_dominoes.batch import ACTIONS, Games, to_mask, to_tiles


def assert_same(games, row, game):
    assert games.is_over[row] == game.is_over
    legal = {ACTIONS[number] for number in np.flatnonzero(games.legal_actions()[row])}
    assert legal == set(game.legal_actions())
    for seat in range(game.players):
        seen, view = games.observe(seat), game.view(seat)

        def tiles_of(kind, owner=None, view=view):
            return to_mask(
                e.tile for e in view.events if e.kind == kind and owner in (None, e.seat)
            )

        assert seen.hand[row] == to_mask(view.hand)
        assert seen.drawn[row] == to_mask(filter(None, [view.drawn]))
        assert seen.discards[row, seat] == to_mask(d.tile for d in view.discards if d.seat == seat)
        assert (seen.taken[row, seat], seen.dead[row]) == (tiles_of("take", seat), tiles_of("dead"))
        assert tuple(seen.hand_sizes[row]) == view.hand_sizes
        assert seen.wall_count[row] == view.wall_count
        assert seen.to_move[row] == (-1 if game.is_over else view.to_move)
    assert games.observe().hand[row] == to_mask(game.view(game.to_move).hand)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_batch_games_follow_the_rules_move_for_move(players):
    random, first = Random(players), players - 1
    games = Games.deal(12, players, seed=1, first=first)
    walls = [[to_tiles(tile)[0] for tile in wall] for wall in games.walls]
    plain = [Game.from_wall(wall, players, first) for wall in walls]
    while not games.is_over.all():
        actions = [None if game.is_over else random.choice(game.legal_actions()) for game in plain]
        games = games.step([ACTIONS.index(action) if action else -1 for action in actions])
        plain = [g.apply(action) if action else g for g, action in zip(plain, actions, strict=True)]
        for row, game in enumerate(plain):
            assert_same(games, row, game)
    assert games.scores().tolist() == [list(map(best_score, game.hands)) for game in plain]


def test_a_deal_is_fair_and_a_seed_repeats():
    walls = Games.deal(28_000, seed=2).walls
    assert (walls == Games.deal(28_000, seed=2).walls).all()
    counts = np.array([(walls == 1 << bit).sum(axis=0) for bit in range(28)])
    assert 870 < counts.min() < counts.max() < 1130


@pytest.mark.parametrize(
    ("actions", "message"),
    [([0, 1], "“keep” is not allowed now in game 1"), ([0], "each of the 2"), ([0, 31], "0 to 30")],
)
def test_a_wrong_action_is_refused(actions, message):
    with pytest.raises(DominoError, match=message):
        Games.deal(2).step(actions)


def test_a_wall_must_have_each_tile_once():
    with pytest.raises(DominoError, match="0 to 27 once"):
        Games.from_walls([[0] * 28])
