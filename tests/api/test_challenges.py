import json
import re

import pytest

from collecting_dominoes import Action, Tile
from collecting_dominoes.learn.challenges.rounds import bot_seed
from collecting_dominoes.learn.journey import LANDS
from tests.support.api import RemoteGame, refused
from tests.support.games import match_of, wall_starting

BO = {"name": "Bo", "picture": "owl"}


def challenge_of(game, seat, number=1):
    return game.send("GET", f"/rounds/{number}/challenge/{seat}")


def take_up(client, code):
    answer = client.post("/api/challenges/games", json={"code": code, "seat": BO})
    return RemoteGame(client, **answer.raise_for_status().json())


def first_round(game):
    return json.loads(game.send("GET", "/record").text)["rounds"][0]


def test_the_same_moves_on_another_device_meet_the_same_deal_and_the_same_luck(device):
    ann = device().create("random", "Ann", "random", first=2, hints=False, open_hands=True)
    before = ann.finish_round()
    bo = take_up(device(), challenge_of(ann, 1).json()["code"])
    after = bo.finish_round()
    assert first_round(bo) == first_round(ann)
    assert after["options"] == before["options"]
    assert [seat["bot"] or seat["name"] for seat in after["seats"]] == ["random", "Bo", "random"]
    assert len({seat["picture"] for seat in after["seats"]}) == 3
    result = {"score": before["scores"][1], "helped": False}
    assert after["challenger"] == {"name": "Ann", "picture": "owl", **result}


def test_a_look_at_a_rounds_link_shows_no_tile(client):
    game = client.create("Ann", "keeper")
    game.finish_round()
    look = client.post("/api/challenges/look", json={"code": challenge_of(game, 0).json()["code"]})
    assert not re.search(r"\d-\d", look.raise_for_status().text)


def test_a_computers_luck_changes_with_the_turn_and_says_nothing_of_the_wall():
    match = match_of("random", "Ann", wall=wall_starting("6-6 6-5 6-4"))
    other = match_of("random", "Ann", wall=wall_starting("6-6 6-5 6-4 3-3 5-1 2-2 4-0"))
    assert other.round.game.hands[1][0] == Tile(3, 3)
    assert bot_seed(match.round, 0) == bot_seed(other.round, 0)
    assert bot_seed(match.round, 0) != bot_seed(match.round.act(Action.DRAW), 0)


def test_a_link_is_made_only_from_a_scored_round_and_says_who_stands_in(client):
    game = client.create("Ann", "Cy", "easy", rounds=2)
    game.play_out()
    assert refused(challenge_of(game, 0)) == (409, "round_not_scored")
    view = game.finish_round()
    game.send("POST", "/rounds", version=view["version"]).raise_for_status()
    assert refused(challenge_of(game, 0, number=2)) == (409, "round_not_scored")
    rivals = [{"bot": "medium", "stands_in": True}, {"bot": "easy", "stands_in": False}]
    assert challenge_of(game, 0).json()["rivals"] == rivals


def test_nobody_sends_a_challenge_in_anothers_name(begun, device):
    for game, seat in (begun.guest, 0), (begun.tv, 1), (begun.host, 9):
        assert refused(challenge_of(game, seat)) == (403, "challenge_not_yours")
    stranger = RemoteGame(device(), begun.host.id, [])
    assert refused(challenge_of(stranger, 0)) == (404, "no_such_game")


def test_a_puzzles_link_holds_its_tiles_and_a_score_that_they_can_make(client):
    def make(score):
        body = {"tiles": "5-5 3-1 5-3", "challenger": {**BO, "score": score}}
        return client.post("/api/challenges/puzzle", json=body)

    code = make(2).json()["code"]
    seen = client.post("/api/challenges/look", json={"code": code}).json()
    assert seen["puzzles"] == [{"tiles": ["5-5", "3-1", "5-3"], "score": 2}]
    assert refused(make(3))[1] == "challenge_score"
    as_a_game = client.post("/api/challenges/games", json={"code": code})
    assert refused(as_a_game)[1] == "challenge_not_a_round"


@pytest.mark.parametrize("source", [{"level": 3}, *({"land": land.id} for land in LANDS[::3])])
def test_a_classs_link_and_its_worksheet_have_the_same_puzzles(client, source):
    order = {**source, "seed": 7, "count": 5}
    puzzles = client.post("/api/challenges/class", json=order).json()["puzzles"]
    html = client.get("/print/worksheet", params=order).text
    rows = html.split('<div class="puzzle to-solve">')[1:]
    printed = [re.findall(r'aria-label="(\d-\d)"', row.split('class="boxes"')[0]) for row in rows]
    assert printed == [puzzle["tiles"] for puzzle in puzzles]
    assert len(printed) == 5


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"land": "moon"}, "no_such_land"),
        ({"level": 9}, "no_such_level"),
        ({"count": 0}, "puzzle_count"),
        ({"count": 21}, "malformed"),
        ({"seed": -1}, "malformed"),
    ],
)
def test_a_class_that_cannot_be_made_is_refused_by_its_cause(client, order, code):
    assert refused(client.post("/api/challenges/class", json=order))[1] == code
