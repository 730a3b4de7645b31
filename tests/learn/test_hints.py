from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import Action, Game, best_grouping, best_score, parse_tiles, score_grouping
from collecting_dominoes.learn.hints import ABOUT_EQUAL, chances, grouping_hint, play_hint
from collecting_dominoes.match.record import write_record
from collecting_dominoes.messages import languages, say
from collecting_dominoes.rules.tiles import shuffled_tiles
from tests.support.api import RemoteGame
from tests.support.games import after, hands, match_of, played, random_moments, wall_starting


def is_true(reason, view, action):
    def gain(tile):
        return best_score([*view.hand, tile]) - best_score(view.hand)

    tile, params = action.tile or view.drawn, reason["params"]
    offered = [gain(discard.tile) for discard in view.discards]
    _, kind, why = reason["code"].split(".")
    checks = {
        "groups": lambda: (
            len(best_grouping([*view.hand, tile]).lanes[params["suit"]]) == params["count"]
            and params["suit"] in tile
        ),
        "later": lambda: view.wall_count >= view.players,
        "costs": lambda: gain(tile) == -params["count"] < 0,
        "wins": lambda: True,  # The test has checked that of every hint.
        "nothing_to_take": lambda: not offered,
        "no_help": lambda: max(offered) <= 0,
        "more": lambda: max(offered) < fmean(map(gain, view.unseen)),
    }
    return kind == action.kind and checks[why]()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hint_in_play_is_a_good_legal_move_with_a_true_reason_in_every_language(players):
    for game in random_moments(players, players)[:-1]:
        view = game.view(game.to_move)
        hint = play_hint(view)
        action = Action.parse(hint["action"])
        estimates = chances(view)
        assert estimates[action] > max(estimates.values()) - ABOUT_EQUAL
        assert is_true(hint["reason"], view, action), hint
        for words in hint["nudge"], hint["reason"]:
            assert all(say(words["code"], each, **words["params"]) for each in languages())


@pytest.mark.parametrize(
    ("wall", "actions"),
    [
        # The next tile of the wall decides whether to take 6-0.
        (wall_starting("5-5 5-4 6-1  6-6 6-4 6-3  5-3 6-0"), ["draw", "keep", "draw", "discard"]),
        # Bo's hand decides whether to keep a tile that costs points.
        (shuffled_tiles(Random(15)), [*["draw", "keep"] * 18, "draw"]),
    ],
    ids=["wall", "hand"],
)
def test_the_hint_in_a_match_is_the_same_wherever_the_hidden_tiles_lie(client, wall, actions):
    hidden = played(Game.from_wall(wall), *actions).view(0).unseen

    def hint(seed):
        swaps = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
        match = after(match_of("Ann", "Bo", wall=[swaps.get(t, t) for t in wall]), *actions)
        imported = client.post("/api/games/import", content=write_record(match))
        game = RemoteGame(client, **imported.raise_for_status().json())
        return game.send("GET", "/hint", 0).raise_for_status().text

    assert len(set(map(hint, range(6)))) == 1


@given(hands(16), st.data())
def test_grouping_hints_reach_the_best_and_never_move_a_tile_twice(hand, data):
    hand, moved = tuple(hand), []
    lying = {tile: data.draw(st.sampled_from([*tile, None])) for tile in hand}

    def lanes():
        return {suit: [tile for tile in hand if lying[tile] == suit] for suit in range(7)}

    while hint := grouping_hint(hand, lanes()):
        (tile,) = parse_tiles(hint["tile"])
        assert tile not in moved
        moved.append(tile)
        lying[tile] = hint["suit"]
    assert score_grouping(hand, lanes()).score == best_score(hand)


def test_a_grouping_hint_starts_from_the_players_own_lanes():
    hand = parse_tiles("5-5 5-2 5-3 3-3 3-1 3-0")
    hint = grouping_hint(hand, {5: hand[:2], 3: hand[2:]})
    assert hint["reason"] == {"code": "hint.move", "params": {"tile": "5-3", "suit": 5, "count": 3}}
