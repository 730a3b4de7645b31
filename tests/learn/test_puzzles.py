import json
from itertools import permutations

import pytest

from collecting_dominoes import DominoError, best_grouping, best_score, parse_tiles, score_grouping
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.learn.puzzles import level_of, puzzles
from collecting_dominoes.rules import write_tiles
from tests.support.terminal import run


def best_of_any_order(hand):
    """Found the slow way: every order of the suits, each taking all its tiles that are left."""
    layouts = {
        tuple(min(tile, key=order.index) for tile in hand) for order in permutations(range(7))
    }
    return max(
        score_grouping(
            hand, {s: [t for t, at in zip(hand, ends, strict=True) if at == s] for s in ends}
        ).score
        for ends in layouts
    )


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_each_level_is_what_it_says(level):
    for hand in puzzles(level, seed=1, count=6):
        best, suits = best_score(hand), best_grouping(hand).lanes.keys()
        assert (biggest_first(hand).score == best) == (level <= 2)
        assert (best_of_any_order(hand) == best) == (level <= 3)
        if level <= 2:
            assert any(len(suits & set(tile)) == 2 for tile in hand) == (level == 2)


def test_the_known_traps_have_their_levels():
    assert level_of(parse_tiles("5-5 5-3 5-2 3-3 3-1 3-0")) == 3
    assert level_of(parse_tiles("6-6 6-2 6-1 6-0 5-2 4-2 3-0 2-0 1-0")) == 4


def test_one_seed_gives_the_same_puzzles_for_ever_and_none_twice():
    assert write_tiles(puzzles(3, 20270101, 1)[0]) == "3-2 6-1 2-0 3-1 2-1 4-1 6-3"
    many = puzzles(1, 5, 200)
    assert len(set(map(frozenset, many))) == 200
    assert many[:3] == puzzles(1, 5, 3) != puzzles(1, 6, 3)


@pytest.mark.parametrize(("level", "count"), [(0, 1), (5, 1), (1, 0), (1, 201)])
def test_an_impossible_worksheet_is_refused(level, count):
    with pytest.raises(DominoError):
        puzzles(level, 1, count)


def test_the_worksheet_command_gives_the_same_puzzles_as_json_and_as_html(tmp_path):
    flags = "worksheet", "--level", 3, "--count", 2, "--seed", 4, "--language", "fr"
    listed = json.loads(run(*flags, "--json", "--out", tmp_path / "sheet.html").stdout)["puzzles"]
    html = (tmp_path / "sheet.html").read_text("utf-8")
    assert html == run(*flags, LC_ALL="C").stdout
    questions, answers = html.split("Solutions")
    for puzzle in listed:
        assert puzzle["score"] == best_score(parse_tiles(" ".join(puzzle["tiles"])))
        assert all(f'aria-label="{tile}"' in questions for tile in puzzle["tiles"])
        assert f"= {puzzle['score']}" in answers
