import re
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest

from collecting_dominoes import Game, Tile, best_grouping, parse_tiles
from collecting_dominoes.pictures import rows
from collecting_dominoes.pictures.layout import lay_out
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.simulation import BotResult, Results, SeatResult
from tests.support.games import (
    ROOT,
    largest_hand,
    played,
    random_moments,
    wall_starting,
    with_hidden_tiles_shuffled,
)

RESULTS = Results(
    games=1000,
    decisions=44_000,
    results=(BotResult("mine", 0.6, (0.57, 0.63), 81.25), BotResult("easy", 0.4, (0.37, 0.43), 60)),
    seats=(SeatResult(0.55, 75), SeatResult(0.45, 66)),
)
MOMENTS = random_moments(players=3, seed=5)
GROUPING = best_grouping(parse_tiles("5-5 5-3 5-2 6-4"))


def found(thing, tag):
    return fromstring(thing._repr_svg_()).findall(f".//{{*}}{tag}")


def words(thing):
    return ["".join(text.itertext()) for text in found(thing, "text")]


def face_up(thing):
    return parse_tiles(" ".join(title.text for title in found(thing, "title")))


@pytest.mark.parametrize(
    "thing",
    [Tile(6, 4), GROUPING, best_grouping([]), MOMENTS[9], MOMENTS[-1], MOMENTS[9].view(), RESULTS],
    ids=lambda thing: type(thing).__name__,
)
def test_a_picture_needs_nothing_that_a_notebook_strips_or_shares(thing):
    picture = fromstring(thing._repr_svg_())
    assert picture.get("aria-label")
    tags = {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in picture.iter()}
    assert tags <= {"svg", "g", "rect", "circle", "path", "text", "tspan", "title"}
    assert not {"id", "class", "style"} & {name for each in picture.iter() for name in each.attrib}
    paints = {each.get(name, "none") for each in picture.iter() for name in ("fill", "stroke")}
    assert [paint for paint in paints if not re.fullmatch("none|#[0-9a-f]{3,6}", paint)] == []


def test_each_tile_has_its_pips_in_the_colours_of_the_page():
    style = (ROOT / "src/collecting_dominoes/page/ui/tile.css").read_text("utf-8")
    colours = re.findall(r"--suit: (#\w+)", style)
    for tile in ALL_TILES:
        ends = [group for group in found(tile, "g") if group.get("fill") in colours]
        drawn = [(end.get("fill"), len(end.findall(".//{*}circle"))) for end in ends]
        assert drawn == [(colours[suit], suit) for suit in tile]


def test_a_grouping_is_itemised():
    assert words(GROUPING) == ["Total", "16 points", "fives +18", "unmatched −2"]


def test_a_game_shows_every_tile_once():
    for game in MOMENTS:
        assert sorted(face_up(game)) == sorted(ALL_TILES)


def test_a_finished_game_names_each_score_and_each_winner():
    game = MOMENTS[-1]
    assert (game.scores, game.winners) == ((16, 10, 16), (0, 2))
    told = [text for text in words(game) if text.endswith(("points", "wins"))]
    assert told == ["16 points", "wins", "10 points", "16 points", "wins"]


@pytest.mark.parametrize("seat", [None, 0, 2])
def test_games_that_differ_only_in_what_is_hidden_give_a_seat_one_picture(seat):
    for game in MOMENTS[::3]:
        other = with_hidden_tiles_shuffled(game, seat)
        assert other._repr_svg_() != game._repr_svg_()
        assert other.view(seat)._repr_svg_() == game.view(seat)._repr_svg_()


def test_a_view_shows_the_own_hand_and_what_every_player_saw():
    game = Game.from_wall(wall_starting("6-6 6-5 6-4 1-1 2-1 3-1 5-5 4-4"))
    game = played(game, "draw", "discard", "take 5-5", "draw")
    assert face_up(game.view(0)) == parse_tiles("6-6 6-5 6-4 4-4 5-5")
    assert face_up(game.view(1)) == parse_tiles("1-1 2-1 3-1 5-5")
    assert face_up(game.view()) == parse_tiles("5-5")
    assert "drawn" in words(game.view())


@pytest.mark.parametrize(
    "shown", [rows.of_game(largest_hand().round.game), rows.of_grouping(best_grouping(ALL_TILES))]
)
def test_the_most_tiles_wrap_and_stay_within_their_row(shown):
    layout = lay_out(shown)
    assert len({run.y for run in layout.rows[0].runs}) > 1
    for row in layout.rows:
        assert all(run.right < layout.width and run.bottom < row.y + row.height for run in row.runs)


def test_results_give_each_share_with_its_interval():
    assert {"mine", "60.0% (57.0% to 63.0%), mean score 81.2"} <= set(words(RESULTS))


def test_a_bots_name_stays_text():
    name = '"><script>&{{ 1 }}'
    results = replace(RESULTS, results=[replace(RESULTS.results[0], bot=name + "\0")])
    assert [title.text for title in found(results, "title")] == [name]
    assert found(results, "script") == []
