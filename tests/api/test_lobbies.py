import time

import pytest

from collecting_dominoes.app.rooms import invitations, presence
from tests.support.api import accept, joined, refused
from tests.support.servers import eventually


def names(game):
    return [seat["name"] for seat in game.view()["seats"]]


def remove(game, number):
    return game.send("DELETE", f"/seats/{number}?revision={game.view()['revision']}")


def test_a_device_gets_tokens_only_for_its_own_seats_however_many(lobby):
    again = joined(lobby.guest.client, lobby.code, name="Cy")
    tokens = [
        game.send("GET", "/tokens").json()["tokens"] for game in (lobby.host, again, lobby.tv)
    ]
    held = [[seat for seat, token in enumerate(each) if token] for each in tokens]
    assert held == [[0], [1, 2], []]


def test_a_code_has_no_vowels_or_look_alikes_and_is_read_in_any_case(lobby, device):
    assert not set(invitations.LETTERS) & set("AEIOUYLQ0123456789")
    assert accept(device(), f" {lobby.code[:3].lower()}-{lobby.code[3:]} ").status_code == 200


def test_the_host_fills_the_seats_chooses_who_starts_and_begins(lobby, device):
    host = lobby.host
    for bot in "easy", "medium":
        host.send("POST", "/seats", bot=bot, name=bot).raise_for_status()
    assert refused(accept(device(), lobby.code, name="Cy")) == (409, "table_full")
    host.send("PUT", "/options", first=3, rounds=2).raise_for_status()
    remove(host, 2).raise_for_status()
    assert (names(host), host.view()["options"]["first"]) == (["Ann", "Bo", "medium"], 2)
    host.send("POST", "/rounds", version=0).raise_for_status()
    assert host.waiting_for_a_person()["events"][0]["seat"] == 2
    assert refused(accept(device(), lobby.code, name="Cy")) == (409, "already_begun")


def test_a_removed_player_is_out_and_a_second_tap_removes_nobody_else(lobby, device):
    joined(device(), lobby.code, name="Cy")
    route = f"/seats/1?revision={lobby.host.view()['revision']}"
    assert [lobby.host.send("DELETE", route).status_code for _ in range(2)] == [204, 409]
    assert names(lobby.host) == ["Ann", "Cy"]
    assert refused(lobby.guest.send("GET", "", 1)) == (401, "bad_token")
    assert refused(lobby.guest.send("GET")) == (404, "no_such_game")


def test_a_guest_may_leave_but_not_take_a_picture_or_bring_a_computer(lobby, device):
    assert refused(accept(device(), lobby.code, picture="fox")) == (409, "picture_taken")
    assert refused(accept(device(), lobby.code, bot="easy"))[1] == "host_only"
    assert remove(lobby.guest, 1).status_code == 204


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("POST", "/seats", {"bot": "easy"}),
        ("DELETE", "/seats/0?revision=2", {}),
        ("PUT", "/options", {"open_hands": True}),
        ("POST", "/rounds", {"version": 0}),
        ("PUT", "/seats/0/player", {"bot": "easy"}),
        ("POST", "/invitations", {"seat": 0}),
        ("DELETE", "", {}),
    ],
)
def test_only_the_host_changes_the_lobby(lobby, method, route, body):
    before = lobby.host.view()
    for game, seat in (lobby.guest, 1), (lobby.guest, None), (lobby.tv, None):
        assert refused(game.send(method, route, seat, **body)) == (403, "host_only")
    assert lobby.host.view() == before


def test_a_watcher_deals_no_round_and_starts_no_rematch(begun):
    assert refused(begun.tv.send("POST", "/rounds", version=0)) == (403, "host_only")
    assert refused(begun.tv.send("POST", "/rematch")) == (403, "host_only")


def test_a_seat_is_handed_to_a_computer_and_given_back(begun):
    host, guest = begun.host, begun.guest
    for action in "draw", "keep":
        host.act(0, action).raise_for_status()
    host.send("PUT", "/seats/1/player", bot="keeper").raise_for_status()
    assert host.waiting_for_a_person()["hand_sizes"] == [4, 4]
    assert refused(guest.send("GET", "", 1)) == (401, "bad_token")
    assert (guest.view()["held"], guest.view()["lent"]) == ([], [1])
    assert refused(host.send("PUT", "/seats/0/player", bot="easy"))[1] == "no_person"
    host.send("PUT", "/seats/1/player", bot=None).raise_for_status()
    assert len(guest.view(1)["hand"]) == 4


def test_a_computer_that_stands_in_during_grouping_ends_the_wait(client):
    game = client.create("Ann", "Bo")
    game.play_out()
    game.send("PUT", "/grouping", 0, round=1, groups={}, done=True)
    game.send("PUT", "/seats/1/player", bot="medium")
    assert game.view()["winners"] == [1]


def test_a_computers_own_seat_cannot_be_taken_to_see_its_hand(client):
    game = client.create("Ann", "easy")
    assert refused(game.send("PUT", "/seats/1/player", bot=None))[1] == "computers_seat"
    assert refused(game.send("POST", "/invitations", seat=1))[1] == "computers_seat"


def test_a_seat_moves_to_a_new_device_once_and_the_old_one_is_cut_off(begun, device):
    hand = begun.guest.view(1)["hand"]
    code = begun.host.send("POST", "/invitations", seat=1).json()["code"]
    assert code not in begun.tv.send("GET").text
    with begun.guest.stream(1) as views:
        next(views)
        assert joined(device(), code).view(1)["hand"] == hand
        assert list(views) == []
    assert refused(begun.guest.send("GET", "", 1)) == (401, "bad_token")
    assert refused(accept(device(), code)) == (404, "no_such_code")


def test_a_code_expires(begun, device, monkeypatch):
    monkeypatch.setattr(invitations, "ROOM_CODE_SECONDS", -1)
    code = begun.host.send("POST", "/invitations", seat=None).json()["code"]
    for each in code, begun.code:
        assert refused(accept(device(), each)) == (404, "no_such_code")


def test_the_host_sees_who_is_here(begun, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0)
    with begun.guest.stream(1) as views:
        next(views)
        assert begun.host.send("GET", "/seats").json()["here"] == [False, True]
    eventually(lambda: begun.host.send("GET", "/seats").json()["here"] == [False, False])


def test_an_idle_lobby_is_closed_but_no_game_is(lobby, client, server):
    finished, playing = client.create("Ann", "Bo"), client.create("Ann", "Bo")
    finished.finish_round()
    server.run(server.home.services.rooms.close_lobbies(idle_since=time.time() - 60))
    assert lobby.host.view()["phase"] == "lobby"
    server.run(server.home.services.rooms.close_lobbies(idle_since=time.time() + 60))
    assert refused(lobby.host.send("GET")) == (404, "no_such_game")
    assert (finished.view()["phase"], playing.view()["phase"]) == ("finished", "play")
