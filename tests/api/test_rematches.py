from dataclasses import replace
from types import SimpleNamespace

import pytest

from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.rooms.room import Room
from tests.support.api import accept, joined, open_lobby, refused


def finish(host, guest):
    while (view := host.view())["phase"] == "play":
        for action in "draw", "keep":
            (host, guest)[view["to_move"]].act(view["to_move"], action).raise_for_status()
    for seat, game in enumerate((host, guest)):
        game.send("PUT", "/grouping", seat, round=1, groups={}, done=True).raise_for_status()


def seat_code(host, seat):
    return host.send("POST", "/invitations", seat=seat).raise_for_status().json()["code"]


async def rematch_as_version_1(rooms, game_id):
    """It left the codes on the old game, and told the new one nothing of it."""
    old = await rooms.find(game_id)
    new = Room("2" * 16, old.match.rematch(), old.table).with_table(invitations=())
    old = replace(old, rematch=new.id).revised()
    await rooms._store.save_games(stored.encode(old, 1), stored.encode(new, 2))
    rooms.forget(game_id)
    return new.id


@pytest.fixture(params=["today", "version 1"])
def again(request, begun, server):
    """The games as each device had them before Play again, and the id of the one that followed."""
    finish(begun.host, begun.guest)
    if request.param == "today":
        new = begun.guest.rematch().id
    else:
        new = server.run(rematch_as_version_1(server.home.services.rooms, begun.host.id))
    return SimpleNamespace(**vars(begun), new=new)


def test_the_code_leads_to_the_current_game_and_its_watcher_may_see_the_last(again, device):
    watcher = joined(device(), again.code)
    assert (watcher.id, watcher.view()["code"]) == (again.new, again.code)
    before = watcher.client.get(again.host.path).json()
    assert (before["phase"], before["rematch"], before["code"]) == (
        "finished",
        again.new,
        again.code,
    )
    assert refused(device().get(again.host.path)) == (404, "no_such_game")


def test_a_seat_moved_through_the_finished_game_is_moved_in_the_current_one(again, device):
    moved = joined(device(), seat_code(again.host, 1))
    assert (moved.id, len(moved.view(1)["hand"])) == (again.new, 3)
    assert refused(again.guest.client.get(moved.path)) == (404, "seat_moved")
    assert refused(again.guest.send("POST", "/rematch")) == (403, "host_only")
    assert (again.guest.view()["phase"], again.guest.view()["held"]) == ("finished", [])


def test_a_seat_lent_through_the_finished_game_is_lent_in_the_current_one(again):
    again.host.send("PUT", "/seats/1/player", bot="easy").raise_for_status()
    seating = again.host.send("GET", "/seats").json()
    assert (seating["id"], seating["lent"], again.host.view()["lent"]) == (again.new, [1], [])


def test_a_table_outlives_any_game_of_it_that_is_deleted(again, device):
    second = again.host.rematch()
    finish(second, again.guest.rematch())
    third = second.rematch()
    second.send("DELETE").raise_for_status()
    assert again.guest.rematch().id == joined(device(), again.code).id == third.id
    joined(device(), seat_code(third, 1))
    third.send("DELETE").raise_for_status()
    assert joined(device(), again.code).id == again.host.id
    assert (again.host.view()["rematch"], again.host.view()["held"]) == (None, [0])
    assert refused(again.guest.send("POST", "/rematch")) == (404, "seat_moved")


def test_hosting_moves_with_the_hosts_seat_and_her_old_device_only_watches(begun, device):
    phone = joined(device(), seat_code(begun.host, 0))
    assert (phone.view()["host"], begun.host.view()["host"]) == (True, False)
    assert refused(begun.host.send("POST", "/invitations", seat=1)) == (403, "host_only")
    assert joined(device(), seat_code(phone, 1)).view()["host"] is False


def test_a_host_who_still_has_a_seat_goes_on_hosting(client, device):
    game = client.create("Ann", "Bo")
    joined(device(), seat_code(game, 0))
    assert game.view()["host"]


def test_a_teacher_goes_on_hosting_when_a_child_at_her_device_moves_to_another(device):
    teacher = open_lobby(device())
    teacher.send("POST", "/seats", name="Ann").raise_for_status()
    joined(device(), teacher.view()["code"], name="Bo")
    teacher.send("POST", "/rounds", version=0).raise_for_status()
    joined(device(), seat_code(teacher, 0))
    assert teacher.view()["host"]


def test_a_seat_move_can_be_repeated_by_its_own_device_until_the_seat_moves_on(begun, device):
    phone, code = device(), seat_code(begun.host, 1)
    assert accept(phone, code).json() == accept(phone, code).raise_for_status().json()
    assert refused(accept(device(), code)) == (404, "no_such_code")
    offer = phone.post("/api/invitations/look", json={"code": code}).json()
    assert (offer["seat"], offer["id"]) == (None, begun.host.id)
    joined(device(), seat_code(begun.host, 1))
    assert refused(accept(phone, code)) == (404, "no_such_code")
