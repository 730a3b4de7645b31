import pytest

from tests.support.api import refused


def test_a_whole_game_of_two_rounds_against_a_computer(client):
    game = client.create("Ann", "medium", rounds=2)
    assert [bool(token) for token in game.tokens] == [True, False]
    view = game.finish_round()
    assert view["phase"] == "scored"
    assert view["scores"][0] == -5 * len(view["hands"][0])
    dealt = game.send("POST", "/rounds", 0, version=view["version"]).json()
    assert (dealt["round"], dealt["scores"]) == (2, None)
    view = game.finish_round()
    assert (view["phase"], view["winners"], len(view["sheet"])) == ("finished", [1], 2)


def test_a_seat_sees_its_own_itemised_grouping(client):
    game = client.create("Ann", "Bo")
    game.play_out()
    hand = game.view(0)["hand"]
    suit = max("0123456", key=lambda suit: sum(suit in tile for tile in hand))
    group = [tile for tile in hand if suit in tile][:3]
    view = game.send("PUT", "/grouping", 0, round=1, groups={suit: group}, done=False).json()
    assert view["grouping"]["groups"] == [{"suit": int(suit), "tiles": group, "points": 18}]
    assert view["grouping"]["score"] == 18 - 5 * 11
    assert game.view(1)["grouping"]["groups"] == []


@pytest.mark.parametrize(
    ("method", "route", "seat", "body", "expected"),
    [
        ("POST", "/actions", 0, {"version": 3, "action": "draw"}, (409, "stale_version")),
        ("POST", "/actions", 1, {"version": 0, "action": "draw"}, (422, "not_your_turn")),
        ("POST", "/actions", 0, {"version": 0, "action": "keep"}, (422, "illegal_action")),
        ("POST", "/actions", 0, {"version": 0, "action": "fly"}, (422, "not_an_action")),
        ("POST", "/actions", 0, {"version": "0", "action": "draw"}, (422, "malformed")),
        ("POST", "/actions", None, {"version": 0, "action": "draw"}, (401, "token_needed")),
        ("PUT", "/grouping", 0, {"groups": {}, "done": True, "round": 1}, (422, "done_too_early")),
        ("PUT", "/grouping", 0, {"groups": {}, "round": 2}, (409, "another_round")),
        ("PUT", "/grouping", 0, {"groups": {"x": []}, "round": 1}, (422, "no_such_suit")),
        ("POST", "/rounds", 0, {"version": 0}, (409, "round_not_scored")),
        ("PATCH", "", 0, {}, (405, "wrong_method")),
        ("GET", "/nothing", 0, {}, (404, "no_such_route")),
    ],
)
def test_a_bad_request_gets_a_clear_error_and_changes_nothing(
    client, method, route, seat, body, expected
):
    game = client.create("Ann", "Bo")
    before = game.view(0)
    assert refused(game.send(method, route, seat, **body)) == expected
    assert game.view(0) == before


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"seats": [{}]}, "player_count"),
        ({"seats": [{}] * 5}, "player_count"),
        ({"seats": [{"bot": "easy"}] * 2}, "no_person"),
        ({"seats": [{}, {"bot": "os:system"}]}, "no_such_bot"),
        ({"seats": [{}, {"name": "x" * 41}]}, "name_too_long"),
        ({"seats": [{}, {}], "first": 2}, "no_such_seat"),
        ({"seats": [{}, {}], "rounds": 0}, "malformed"),
        ({"seats": [{}, {}], "seed": 1}, "malformed"),
    ],
)
def test_an_impossible_match_is_refused(client, body, code):
    assert refused(client.post("/api/games", json=body)) == (422, code)
    assert client.get("/api/games").json() == []


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe", b"[" * 5000, b'{"tiles": "\\ud800"}', b""])
def test_a_body_that_cannot_be_read_is_refused(client, body):
    response = client.post("/api/score", content=body, headers={"Content-Type": "application/json"})
    assert refused(response)[0] in (400, 422)


def test_a_device_lists_opens_and_deletes_only_its_own_games(client, device):
    game, stranger = client.create("Ann", "easy"), device()
    assert stranger.get("/api/games").json() == []
    for method, route in ("GET", ""), ("GET", "/tokens"), ("GET", "/events"), ("DELETE", ""):
        assert refused(stranger.request(method, game.path + route)) == (404, "no_such_game")
    assert [each["id"] for each in client.get("/api/games").json()] == [game.id]
    assert game.send("DELETE").status_code == 204
    assert client.get("/api/games").json() == []


def test_a_token_is_good_for_its_own_game_only(client):
    game, other = client.create("Ann", "Bo"), client.create("Ann", "Bo")
    assert refused(client.get(game.path, headers=other.headers(0))) == (401, "bad_token")


def test_a_game_is_where_it_was_after_a_restart(client, server):
    game = client.create("Ann", "Bo")
    before = game.act(0, "draw").json()
    server.restart()
    assert game.view(0) == before
    assert game.send("GET", "/tokens").json()["tokens"] == game.tokens


def test_keys_and_tokens_are_not_stored(client, server):
    game = client.create("Ann", "Bo")
    disk = b"".join(path.read_bytes() for path in server.settings.data.glob("*.sqlite3*"))
    assert game.id.encode() in disk
    assert not any(secret.encode() in disk for secret in (*game.tokens, *client.cookies.values()))


def test_however_many_ask_for_a_rematch_there_is_one(client):
    game = client.create("Ann", "Bo")
    game.finish_round()
    first, second = (game.rematch().id for _ in range(2))
    assert first == second == game.view()["rematch"]
    assert client.get(f"/api/games/{first}").json()["to_move"] == 1


def test_any_hand_can_be_scored_and_the_best_is_given_only_on_request(client):
    body = {"tiles": "5-5 5-3 5-2 3-3 3-1 3-0", "groups": {"5": ["5-5", "5-3", "5-2"]}}
    answer = client.post("/api/score", json=body).json()
    assert (answer["score"], answer["penalty"], answer["best"]) == (3, -15, None)
    assert client.post("/api/score", json={**body, "best": True}).json()["best"]["score"] == 36


def test_a_rematch_that_is_itself_finished_leads_on_to_a_new_deal(client):
    game = client.create("Ann", "keeper")
    game.finish_round()
    second = game.rematch()
    second.finish_round()
    third = game.rematch()
    assert third.view()["phase"] == "play"
    assert second.rematch().id == third.id
