from contextlib import ExitStack

import pytest

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.server import rates
from tests.support.api import accept, open_lobby, refused
from tests.support.servers import eventually

TABLE = {"seats": [{}, {}]}


def test_a_rate_counts_each_sender_over_a_moving_window(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    rate = rates.Rate("too_many_new", 2, 60)
    for now[0], sender in (0, "a"), (30, "a"), (30, "b"), (61, "a"):
        rate.spend(sender)
    with pytest.raises(LimitError, match="in 29 seconds"):
        rate.spend("a")


def test_new_games_from_one_address_are_limited_however_they_are_made(server, device):
    assert server.home.rates.games.most == 5000
    server.home.rates.games.most = 2
    device().create("Ann", "Bo")
    open_lobby(device())
    for route in "games", "lobbies", "games/import":
        response = device().post(f"/api/{route}", json=TABLE)
        assert refused(response) == (429, "too_many_new")
        assert int(response.headers["retry-after"]) > 0


def test_one_child_guessing_codes_does_not_lock_out_the_class(lobby, device):
    guesser = device()
    guesser.get("/")
    codes = [refused(accept(guesser, "AAAAAA"))[1] for _ in range(16)]
    assert codes == ["no_such_code"] * 15 + ["too_many_guesses"]
    assert accept(guesser, lobby.code).status_code == 429
    assert accept(device(), lobby.code).status_code == 200


def test_guessing_without_a_cookie_is_limited_by_address_and_right_codes_are_free(lobby, client):
    def look(code):
        client.cookies.clear()
        return client.post("/api/invitations/look", json={"code": code}).status_code

    assert {look(lobby.code) for _ in range(50)} == {200}
    assert [look("AAAAAA") for _ in range(201)] == [404] * 200 + [429]


def test_past_the_limit_of_lobbies_no_old_one_makes_way(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LOBBIES", 1)
    assert [client.post("/api/lobbies", json=TABLE).status_code for _ in range(2)] == [201, 429]
    assert len(client.get("/api/games").json()) == 1


def test_watchers_are_limited(lobby, device, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WATCHERS", 1)
    assert refused(accept(device(), lobby.code)) == (429, "too_many_watchers")


def test_one_seats_streams_are_limited_without_shutting_out_another(client, server):
    game = client.create("Ann", "Bo")
    with ExitStack() as stack:
        for seat in [0] * limits.MOST_STREAMS_A_SEAT + [1]:
            stack.enter_context(game.stream(seat))
        assert refused(game.send("GET", "/events", 0)) == (429, "too_many_streams")
    eventually(lambda: not server.home.services.streams.devices(game.id))
