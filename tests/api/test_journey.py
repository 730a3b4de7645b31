from collecting_dominoes import best_grouping, parse_tiles
from collecting_dominoes.bots.animals import ANIMALS
from tests.support.api import RemoteGame, refused


def begin(client, stop="meadow-5", picture="cat", **seat):
    body = {"seat": {"picture": picture, **seat}, "player": "abc"}
    response = client.post(f"/api/journey/stops/{stop}/games", json=body)
    assert response.status_code == 201, response.text
    return RemoteGame(client, **response.json())


def test_the_journey_is_the_outline_with_its_tiles(client):
    lands = client.get("/api/journey").json()["lands"]
    assert {land["bot"]: land["picture"] for land in lands} == {
        name: animal.picture for name, animal in ANIMALS.items()
    }
    assert client.get("/api/journey/stops/pond-2").json() == lands[1]["stops"][1]
    for land in lands:
        land["stops"] = [{"id": stop["id"], "kind": stop["kind"]} for stop in land["stops"]]
    assert lands == client.get("/api/about").json()["lands"]


def test_a_won_match_has_stars_and_a_lost_one_has_none(client):
    game = begin(client)
    view = game.view(0)
    assert (view["stop"], view["player"], view["stars"]) == ("meadow-5", "abc", None)
    assert [seat["picture"] for seat in view["seats"]] == ["cat", "mouse"]
    game.play_out()
    best = best_grouping(parse_tiles(" ".join(game.view(0)["hand"])))
    groups = {suit: list(map(str, tiles)) for suit, tiles in best.lanes.items()}
    assert game.send("PUT", "/grouping", 0, round=1, groups=groups, done=True).json()["stars"] == 3
    assert begin(client).finish_round()["stars"] == 0


def test_an_ordinary_game_has_no_stars(client):
    assert client.create("Ann", "meadow-mouse").finish_round()["stars"] is None


def test_the_next_try_is_another_deal_whatever_a_sister_plays_between(client):
    hands = set()
    for _ in range(3):
        hands.add(tuple(begin(client).view(0)["hand"]))
        begin(client, picture="fox")
        begin(client, picture="fox")
    assert len(hands) == 3


def test_a_child_plays_and_groups_a_match_themselves(client):
    seat = begin(client, bot="expert", auto_group=True).view()["seats"][0]
    assert (seat["bot"], seat["auto_group"]) == (None, False)


def test_a_wrong_stop_is_refused_with_the_cause(client):
    stops = "/api/journey/stops"
    assert refused(client.get(f"{stops}/moon-1")) == (404, "no_such_stop")
    assert refused(client.post(f"{stops}/sky-11/games", json={})) == (404, "no_such_stop")
    assert refused(client.post(f"{stops}/sky-1/games", json={})) == (422, "stop_is_a_puzzle")
