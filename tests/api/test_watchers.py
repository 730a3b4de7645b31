from tests.support.api import accept, joined, refused


def seating(game):
    return game.send("GET", "/seats").json()


def test_a_removed_watcher_sees_no_game_of_the_table_and_its_old_code_is_dead(begun, device):
    begun.host.send("PUT", "/seats/1/player", bot="easy")
    begun.host.finish_round()
    rematch = begun.host.rematch().id
    (watcher,) = seating(begun.host)["watchers"]
    assert refused(begun.guest.send("DELETE", f"/watchers/{watcher['key']}")) == (403, "host_only")
    for _ in range(2):
        assert begun.host.send("DELETE", f"/watchers/{watcher['key']}").status_code == 204
    for game_id in begun.tv.id, rematch:
        assert refused(begun.tv.client.get(f"/api/games/{game_id}")) == (404, "watcher_removed")
    assert refused(accept(begun.tv.client, begun.code)) == (404, "no_such_code")
    assert joined(device(), seating(begun.host)["code"]).id == rematch


def test_a_closed_table_takes_no_newcomer_and_keeps_those_who_are_there(lobby, device):
    assert refused(lobby.guest.send("DELETE", "/invitations")) == (403, "host_only")
    lobby.host.send("DELETE", "/invitations").raise_for_status()
    assert refused(accept(device(), lobby.code)) == (404, "no_such_code")
    assert lobby.tv.view()["code"] is None


def test_the_old_device_is_told_that_its_seat_has_moved(begun, device):
    code = begun.host.send("POST", "/invitations", seat=1).json()["code"]
    assert seating(begun.host)["moving"] == [1]
    joined(device(), code)
    assert seating(begun.host)["moving"] == []
    assert refused(begun.guest.send("GET")) == (404, "seat_moved")
