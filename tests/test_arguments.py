"""Every argument of the library accepts what is plainly meant, and refuses the rest by name."""

import inspect
import json
import re
from decimal import Decimal
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

from collecting_dominoes import (
    Action,
    DominoError,
    Game,
    Tile,
    best_grouping,
    best_score,
    parse_tiles,
    records,
    score_grouping,
)
from collecting_dominoes.batch import Games, best_scores, to_mask, to_tiles
from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.roster import BOTS
from collecting_dominoes.envs.pettingzoo import env
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.rules.tiles import shuffled_tiles
from collecting_dominoes.simulation import simulate
from tests.support.games import ROOT

PROMISED = {
    code: re.findall(r"`(\w+)`", params)
    for code, params in re.findall(
        r"^\| `(\w+)` \|(.*?)\|", (ROOT / "docs" / "errors.md").read_text("utf-8"), re.MULTILINE
    )
}
TEXT = "5-5 5-3 5-2 3-3 3-1 3-0"
HAND = parse_tiles(TEXT)
SAVED = ROOT / "examples" / "saved-game.json"
GAME = Game.deal(seed=1)
BAG = [
    *(None, True, -1, 7, 10**30, 1.5, 2.0, float("nan"), float("inf"), 1j, Decimal(2), object()),
    *("", "a", "2", "9-9", "\0\ud800", b"6-4", len, Tile, Tile(6, 4), GAME, GAME.view()),
    *([], [None], [[1], [1, 2]], [1, 2, 3], ["6-4", "4-6"], [(7, 7)], {1}, range(3), [HAND]),
    *(Action.KEEP, best_grouping(HAND), (6, 4), ("6", "4"), (6, 4, 1)),
    *({"a": 1}, {5: None}, {5: 5}, {None: []}, {5: "6-4"}, {"first": "a"}, {"first": [1]}),
    *(np.float32(1.5), np.True_, np.array(1.5), np.array([]), np.arange(2), np.ones((2, 2))),
    *(np.array(["a", "b"]), np.empty((0, 28)), np.array([1, 2], dtype=object), np.uint8(255)),
]  # fmt: skip


def environment():
    made = env()
    made.reset(seed=1)
    return made


def step(action):
    environment().step(action)


CALLS = [
    (Tile, {"one": 6, "other": 4}),
    (parse_tiles, {"text": TEXT}),
    (best_score, {"hand": HAND}),
    (best_grouping, {"hand": HAND}),
    (score_grouping, {"hand": HAND, "groups": {}}),
    (Action.take, {"tile": HAND[0]}),
    (Action.parse, {"text": "draw"}),
    (Game.deal, {"players": 2, "seed": 1, "first": 0}),
    (Game.from_wall, {"tiles": ALL_TILES, "players": 2, "first": 0}),
    (GAME.apply, {"action": Action.DRAW}),
    (GAME.view, {"seat": 0}),
    (make_bot, {"name": "easy", "seed": 1}),
    *((make_bot(name).choose, {"view": GAME.view(0)}) for name in BOTS),
    *((make_bot(name).group, {"hand": HAND}) for name in BOTS),
    (make_bot("expert").estimates, {"view": GAME.view(0)}),
    (records.load, {"path": SAVED}),
    (records.load(SAVED).rounds[0].review, {"index": 0}),
    (to_mask, {"tiles": HAND}),
    (to_tiles, {"mask": 1}),
    (best_scores, {"masks": [1]}),
    (Games.deal, {"count": 2, "players": 2, "seed": 1, "first": 0}),
    (Games.from_walls, {"walls": [range(28)], "players": 2, "first": 0}),
    (Games.deal(2).step, {"actions": [0, 0]}),
    (Games.deal(2).observe, {"seat": 0}),
    (env, {"players": 2, "render_mode": None}),
    (env().reset, {"seed": 1, "options": None}),
    (step, {"action": 0}),
    (environment().observe, {"agent": "player_0"}),
    (environment().action_space, {"agent": "player_0"}),
    (environment().observation_space, {"agent": "player_0"}),
]


def refusal(function, **arguments):
    try:
        function(**arguments)
    except DominoError as error:
        return error
    return None


@pytest.mark.parametrize(("function", "good"), CALLS, ids=[f.__qualname__ for f, _ in CALLS])
def test_a_wrong_value_is_refused_by_name_with_a_lasting_code(function, good):
    assert list(good) == list(inspect.signature(function).parameters)
    function(**good)
    for argument in good:
        refusals = [refusal(partial(function, **good), **{argument: value}) for value in BAG]
        assert refusal(partial(function, **good), **{argument: object()})
        for error in filter(None, refusals):
            assert error.argument == argument
            assert list(error.params) == PROMISED[error.code]
            assert str(error).isprintable()


@pytest.mark.parametrize(
    "hand", [TEXT, TEXT.split(), list(map(list, HAND)), np.array(HAND), np.array(TEXT.split())]
)
def test_tiles_may_be_text_or_pairs_of_ends(hand):
    assert best_grouping(hand) == best_grouping(HAND) == score_grouping(hand, best_grouping(hand))
    assert score_grouping(hand, {np.int8(5): "5-5 5-3"}) == score_grouping(HAND, {5: HAND[:2]})
    assert (best_score(hand), to_mask(hand)) == (36, to_mask(HAND))
    assert all(make_bot(name).group(hand) == make_bot(name).group(HAND) for name in BOTS)


def test_an_action_may_be_text():
    assert GAME.apply("draw") == GAME.apply(Action.DRAW)
    assert Action.take("4-6") == Action.take((6, 4)) == Action.parse("take 6-4")


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.array])
def test_numpys_integers_are_the_integers_that_they_equal(kind):
    game = Game.deal(kind(3), kind(7), kind(1))
    assert repr(game.view(kind(1))) == repr(Game.deal(3, 7, 1).view(1))
    games = Games.deal(kind(2), kind(3), kind(7), kind(1))
    assert (games.hands == Games.deal(2, 3, 7, 1).hands).all()
    assert make_bot("random", kind(7)).random.random() == make_bot("random", 7).random.random()


@pytest.mark.parametrize("seed", [7, -7, True, 1.5, "seven", b"seven"])
def test_whatever_seeds_pythons_generator_seeds_a_deal(seed):
    assert Game.deal(seed=seed) == Game.from_wall(shuffled_tiles(Random(seed)))


def file_with(text):
    Path("game.json").write_text(text, "utf-8")
    return "game.json"


def spiel_after(*actions):
    pyspiel = pytest.importorskip("pyspiel")
    import_module("collecting_dominoes.envs.openspiel")
    state = pyspiel.load_game("collecting_dominoes").new_initial_state()
    for action in actions:
        state.apply_action(action)


CAUSES = {
    "wrong_argument": lambda: best_score(None),
    "not_a_tile": lambda: parse_tiles("banana"),
    "half_a_tile": lambda: parse_tiles("6"),
    "three_ends": lambda: parse_tiles("6-4-1"),
    "tiles_became_dates": lambda: parse_tiles("4-Jun"),
    "not_in_set": lambda: Tile(7, 1),
    "tile_twice": lambda: parse_tiles("6-4 4-6"),
    "no_such_suit": lambda: score_grouping(HAND, {7: []}),
    "wrong_suit": lambda: score_grouping(HAND, {6: "5-5"}),
    "not_in_hand": lambda: score_grouping(HAND, {6: "6-6"}),
    "player_count": lambda: Game.deal(5),
    "no_such_seat": lambda: GAME.view(2),
    "wall_size": lambda: Game.from_wall(HAND),
    "not_an_action": lambda: Action.parse("pass"),
    "illegal_action": lambda: GAME.apply("keep"),
    "play_is_over": lambda: records.load(SAVED).rounds[0].games[-1].apply("draw"),
    "not_your_turn": lambda: make_bot("easy").choose(GAME.view(1)),
    "no_such_bot": lambda: make_bot("nobody"),
    "bot_failed": lambda: simulate([lambda seed: 1 / 0, "keeper"], 2, workers=1),
    "game_count": lambda: simulate(["keeper"] * 2, 0),
    "paired_games": lambda: simulate(["keeper"] * 2, 3, paired=True),
    "not_integers": lambda: best_scores([1.5]),
    "out_of_range": lambda: best_scores([-1]),
    "not_walls": lambda: Games.from_walls([[0] * 28]),
    "action_count": lambda: Games.deal(2).step([0]),
    "illegal_in_batch": lambda: Games.deal(1).step([1]),
    "not_an_action_number": lambda: step(31),
    "not_in_wall": lambda: spiel_after(0, 0),
    "no_such_render_mode": lambda: env(render_mode="video"),
    "cannot_read": lambda: records.load("missing.json"),
    "cannot_write": lambda: records.save(records.load(SAVED), "."),
    "not_json": lambda: records.load(file_with("")),
    "not_a_record": lambda: records.load(file_with("[]")),
    "newer_format": lambda: records.load(
        file_with(json.dumps(json.loads(SAVED.read_bytes()) | {"version": 99}))
    ),
    "no_such_action": lambda: records.load(SAVED).rounds[0].review(999),
}


@pytest.mark.parametrize("code", PROMISED)
def test_each_code_in_the_manual_is_raised_with_its_params(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    error = refusal(CAUSES[code])
    assert (error.code, set(error.params)) == (code, set(PROMISED[code]))
    assert str(error)
