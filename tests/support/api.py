"""A device that plays over HTTP."""

import json
from contextlib import contextmanager

import httpx2

from tests.support.servers import eventually


class Client(httpx2.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, timeout=20, verify=False)

    def create(self, *names, **options):
        """A name in lower case is a bot's."""
        seats = [{"bot": name} if name.islower() else {"name": name} for name in names]
        response = self.post("/api/games", json={"seats": seats, **options})
        assert response.status_code == 201, response.text
        return RemoteGame(self, **response.json())


class RemoteGame:
    def __init__(self, client, id, tokens):  # noqa: A002 (the answer's own name for it)
        self.client, self.id, self.tokens = client, id, tokens
        self.path = f"/api/games/{id}"

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def send(self, method, route="", seat=None, /, **body):
        path = self.path + route
        return self.client.request(method, path, json=body or None, headers=self.headers(seat))

    def view(self, seat=None):
        return self.send("GET", "", seat).raise_for_status().json()

    def act(self, seat, action, version=None):
        version = self.view()["version"] if version is None else version
        return self.send("POST", "/actions", seat, version=version, action=action)

    def waiting_for_a_person(self):
        """The view once no computer is to move."""

        def ready():
            view = self.view()
            return (view["to_move"] is None or not view["seats"][view["to_move"]]["bot"]) and view

        return eventually(ready)

    def play_out(self):
        while (view := self.waiting_for_a_person())["phase"] == "play":
            for later, action in enumerate(["draw", "keep"]):
                self.act(view["to_move"], action, view["version"] + later).raise_for_status()

    def finish_round(self):
        self.play_out()
        number = self.view()["round"]
        for seat, token in enumerate(self.tokens):
            if token:
                grouping = {"groups": {}, "done": True, "round": number}
                self.send("PUT", "/grouping", seat, **grouping).raise_for_status()
        return self.view()

    def rematch(self):
        return RemoteGame(self.client, **self.send("POST", "/rematch").raise_for_status().json())

    @contextmanager
    def stream(self, seat=None):
        with self.client.stream("GET", f"{self.path}/events", headers=self.headers(seat)) as events:
            lines = events.raise_for_status().iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))


def refused(response):
    """The status and code of an error, which must have the one shape that all errors have."""
    error = response.json()
    assert error.keys() == {"code", "params", "message"}, error
    return response.status_code, error["code"]


def open_lobby(host, *names):
    answer = host.post("/api/lobbies", json={"seats": [{"name": name} for name in names]})
    return RemoteGame(host, **answer.raise_for_status().json())


def accept(guest, code, **seat):
    return guest.post("/api/invitations/accept", json={"code": code, "seat": seat or None})


def joined(guest, code, **seat):
    return RemoteGame(guest, **accept(guest, code, **seat).raise_for_status().json())
