from tests.support.api import refused


def test_a_hint_is_for_the_seat_to_move_and_moves_nothing(client):
    game = client.create("Ann", "Bo")
    before = game.act(0, "draw").json()
    assert game.send("GET", "/hint", 0).json()["tile"] == before["drawn"]
    assert refused(game.send("GET", "/hint", 1)) == (422, "not_your_turn")
    assert refused(game.send("GET", "/hint")) == (401, "token_needed")
    assert game.view(0) == before | {"revision": before["revision"] + 1}


def test_a_match_can_turn_hints_off(client):
    game = client.create("Ann", "Bo", hints=False)
    assert refused(game.send("GET", "/hint", 0)) == (403, "hints_off")


def test_a_round_is_reviewed_only_once_it_is_scored(client, device):
    game = client.create("Ann", "keeper")
    assert refused(game.send("GET", "/rounds/1/review/1", 0)) == (409, "round_not_scored")
    game.finish_round()
    assert len(game.send("GET", "/rounds/1/review/0", 0).json()["turns"]) == 2
    assert refused(game.send("GET", "/rounds/1/review/-1", 0)) == (422, "no_such_seat")
    for route in "/rounds/1/review/0", "/rounds/1", "/record":
        assert refused(device().get(game.path + route)) == (404, "no_such_game")
