import pytest

from collecting_dominoes import best_score, parse_tiles
from tests.support.api import RemoteGame, refused


def helped(view):
    return [result["helped"] for result in view["results"]]


def helped_in(record):
    return [grouping["helped"] for grouping in record["rounds"][0]["groupings"]]


def test_a_round_without_help_says_so_and_so_does_its_record(client):
    game = client.create("Ann", "keeper")
    assert helped(game.finish_round()) == [False, False]
    record = game.send("GET", "/record").json()
    assert (record["version"], helped_in(record)) == (2, [False, False])


@pytest.mark.parametrize("in_grouping", [False, True])
@pytest.mark.parametrize("request_line", ["GET /hint", "POST /best"])
def test_help_outlasts_a_restart_and_is_in_the_result_and_the_record(
    server, client, request_line, in_grouping
):
    game = client.create("Ann", "Bo")
    if in_grouping:
        game.play_out()
    game.send(*request_line.split(), 0).raise_for_status()
    server.restart()
    assert helped(game.finish_round()) == [True, False]
    record = game.send("GET", "/record").json()
    assert record["version"] == 2
    assert [each["helped"] for each in record["rounds"][0]["groupings"]] == [True, False]
    imported = client.post("/api/games/import", json=record).raise_for_status().json()
    assert helped(RemoteGame(client, **imported).view()) == [True, False]


def test_a_hint_makes_no_move_stale(client):
    game = client.create("Ann", "Bo")
    version = game.view()["version"]
    game.send("GET", "/hint", 0).raise_for_status()
    assert game.act(0, "draw", version).status_code == 200


def test_help_counts_only_if_it_was_given_and_only_in_its_own_round(client):
    game = client.create("Ann", "Bo", rounds=2)
    assert refused(game.send("GET", "/hint", 1)) == (422, "not_your_turn")
    game.send("GET", "/hint", 0)
    game.finish_round()
    game.send("GET", "/hint", 1).raise_for_status()
    assert helped(game.view()) == [True, False]
    game.send("POST", "/rounds", version=game.view()["version"])
    assert helped(game.finish_round()) == [False, False]


def test_the_best_grouping_is_given_for_the_seats_own_tiles(client):
    game = client.create("Ann", "Bo")
    game.play_out()
    view = game.send("PUT", "/grouping", 1, round=1, **game.send("POST", "/best", 1).json()).json()
    assert view["grouping"]["score"] == best_score(parse_tiles(" ".join(view["hand"])))
    assert refused(game.send("POST", "/best")) == (401, "token_needed")


def test_with_hints_off_nothing_is_grouped_for_a_player(client):
    game = client.create("Ann", "Bo", hints=False)
    game.play_out()
    assert refused(game.send("POST", "/best", 0)) == (403, "hints_off")
    assert helped(game.finish_round()) == [False, False]


def test_the_lessons_guidance_is_help(client):
    game = RemoteGame(client, **client.post("/api/lessons").json())
    assert helped(game.finish_round()) == [True, False, False]


def test_a_computer_that_stands_in_is_help_in_each_round_that_it_plays(client):
    game = client.create("Ann", "Bo", rounds=2)
    game.send("PUT", "/seats/1/player", bot="keeper").raise_for_status()
    game.tokens[1] = None
    assert helped(game.finish_round()) == [False, True]
    game.send("POST", "/rounds", version=game.view()["version"])
    assert helped(game.finish_round()) == [False, True]
