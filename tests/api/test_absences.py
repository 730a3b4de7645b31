from types import SimpleNamespace

import pytest

from collecting_dominoes.app.rooms import presence
from tests.support.api import RemoteGame, accept, joined, open_lobby, refused


@pytest.fixture
def wait(monkeypatch):
    """Lets time pass, in which only the devices of the games given are heard from."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(presence, "time", clock)

    def passes(*present, seconds=presence.AWAY_SECONDS + 1):
        for step in 0, seconds:
            clock.now += step
            for game in present:
                game.send("PUT", "/presence").raise_for_status()

    return passes


def turn_for(seat, game):
    return game.send("POST", f"/seats/{seat}/turn", version=game.view()["version"])


def play_out_without_the_host(guest):
    while (view := guest.view())["phase"] == "play":
        if view["to_move"] == 0:
            turn_for(0, guest).raise_for_status()
        else:
            for action in "draw", "keep":
                guest.act(1, action).raise_for_status()


def test_a_watcher_is_told_live_and_a_player_has_one_turn_taken_unseen(begun, wait, monkeypatch):
    monkeypatch.setattr(presence, "CHECK_SECONDS", 0.01)
    with begun.tv.stream() as views:
        assert next(views)["held_up_by"] == []
        wait(begun.guest)
        assert next(view for view in views if view["away"] == [0])["held_up_by"] == [0]
    assert refused(turn_for(0, begun.tv)) == (403, "host_only")
    answers = [begun.guest.send("POST", "/seats/0/turn", version=0) for _ in range(2)]
    assert [(answer.status_code, answer.text[:23]) for answer in answers] == [
        (204, ""),
        (409, '{"code":"stale_version"'),
    ]
    view = begun.guest.view(1)
    assert (view["to_move"], view["hands"], view["lent"], view["held_up_by"]) == (1, None, [], [])
    assert begun.host.view(0)["away"] == []


def test_a_turn_is_taken_only_at_the_version_that_was_seen(begun, wait):
    wait(begun.guest)
    stale = begun.guest.send("POST", "/seats/0/turn", version=7)
    assert refused(stale) == (409, "stale_version")


def test_a_stranger_is_told_nothing_of_who_is_here(begun, device):
    stranger, path = device(), begun.host.path
    answers = stranger.get(f"{path}/seats"), stranger.put(f"{path}/presence")
    assert set(map(refused, answers)) == {(404, "no_such_game")}


def test_a_player_moves_no_seat_while_the_host_is_here(lobby, device, wait):
    cy = joined(device(), lobby.code, name="Cy")
    lobby.host.send("POST", "/rounds", version=0).raise_for_status()
    tokens = [game.tokens[seat] for seat, game in enumerate([lobby.host, lobby.guest, cy])]
    RemoteGame(cy.client, cy.id, tokens).finish_round()
    wait(lobby.host, cy)
    assert cy.view()["away"] == [1]
    assert refused(cy.send("POST", "/invitations", seat=1)) == (403, "host_only")


def test_nobody_plays_for_one_who_is_here_or_has_only_just_gone(begun, wait):
    def attempts():
        routes = begun.guest.send("PUT", "/seats/0/stand-in"), turn_for(0, begun.guest)
        return set(map(refused, routes))

    wait(begun.guest, seconds=presence.AWAY_SECONDS - 1)
    assert attempts() == {(403, "not_away")}
    with begun.host.stream(0) as views:
        next(views)
        wait(begun.guest)
        assert attempts() == {(403, "not_away")}
    wait(begun.guest, begun.host)
    assert attempts() == {(403, "not_away")}


def test_a_program_that_sends_only_its_token_is_not_away(begun, device, wait):
    program = RemoteGame(device(), begun.host.id, begun.host.tokens)
    wait(begun.guest)
    program.view(0)
    assert refused(turn_for(0, begun.guest)) == (403, "not_away")


def test_a_device_whose_heartbeat_stops_is_away_though_its_stream_seems_open(begun, wait):
    with begun.host.stream(0) as views:
        next(views)
        wait(begun.host, begun.guest)
        assert begun.guest.send("GET", "/seats").json()["here"] == [True, True]
        wait(begun.guest)
        seating = begun.guest.send("GET", "/seats").json()
        assert (seating["here"], seating["away"]) == ([False, True], [0])


def test_the_computer_groups_for_one_who_is_away_and_that_counts_as_help(begun, wait):
    wait(begun.guest)
    play_out_without_the_host(begun.guest)
    assert begun.guest.view()["held_up_by"] == [0]
    turn_for(0, begun.guest).raise_for_status()
    assert refused(turn_for(0, begun.guest)) == (409, "stale_version")
    begun.guest.send("PUT", "/grouping", 1, round=1, groups={}, done=True).raise_for_status()
    assert [result["helped"] for result in begun.guest.view()["results"]] == [True, False]


def test_a_player_lends_an_absent_seat_and_only_its_owner_or_the_host_takes_it_back(
    lobby, device, wait
):
    cy = joined(device(), lobby.code, name="Cy")
    lobby.host.send("POST", "/rounds", version=0).raise_for_status()
    wait(cy)
    cy.send("PUT", "/seats/1/stand-in").raise_for_status()
    assert (cy.view()["on_loan"], lobby.guest.view()["on_loan"]) == ([], [1])
    assert refused(cy.send("DELETE", "/seats/1/stand-in")) == (403, "host_only")
    for _ in range(2):
        lobby.guest.send("DELETE", "/seats/1/stand-in").raise_for_status()
    assert len(lobby.guest.view(1)["hand"]) == 3


def test_a_player_moves_a_lost_hosts_seat_only_while_it_has_no_hand_to_show(lobby, device, wait):
    guest = lobby.guest
    lobby.host.send("PUT", "/options", rounds=2).raise_for_status()
    lobby.host.send("POST", "/rounds", version=0).raise_for_status()
    wait(guest)

    def finish_round():
        play_out_without_the_host(guest)
        turn_for(0, guest).raise_for_status()
        number = guest.view()["round"]
        guest.send("PUT", "/grouping", 1, round=number, groups={}, done=True).raise_for_status()

    assert refused(guest.send("POST", "/invitations", seat=0)) == (403, "host_only")
    finish_round()
    assert refused(lobby.tv.send("POST", "/invitations", seat=0)) == (403, "host_only")
    code = guest.send("POST", "/invitations", seat=0).json()["code"]
    guest.send("POST", "/rounds", version=guest.view()["version"]).raise_for_status()
    assert refused(accept(device(), code)) == (409, "round_not_scored")
    finish_round()
    wait(guest, lobby.host)
    assert refused(accept(device(), code)) == (403, "not_away")
    wait(guest)
    assert joined(device(), code).view(0)["host"]


def test_a_player_begins_without_a_host_who_is_away_but_waits_for_a_teacher(lobby, device, wait):
    teacher = open_lobby(device())
    pupil, _ = (joined(device(), teacher.view()["code"], name=name) for name in ("Cy", "Di"))
    wait(lobby.guest, pupil)
    assert lobby.guest.send("POST", "/rounds", version=0).json()["phase"] == "play"
    assert refused(pupil.send("POST", "/rounds", version=0)) == (403, "host_only")
