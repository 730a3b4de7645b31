import json
import zlib

import pytest

from collecting_dominoes.learn.challenges.code import encode_with_check
from collecting_dominoes.learn.journey.lands import STOPS
from tests.support.api import refused
from tests.support.games import DATA

SAMPLE = json.loads((DATA / "formats" / "stars-link-1.json").read_bytes())


def look(client, text):
    return client.post("/api/players/link/look", json={"code": text})


def test_one_childs_whole_journey_crosses_in_a_qr_code_and_doubles_nothing(device):
    school, home = device(), device()
    stars = {f"journey/{stop}": 1 + at % 3 for at, stop in enumerate(STOPS)}
    for key, name in ("first", "Zoë"), ("b", "Bo"):
        school.put(f"/api/players/{key}", json={"name": name, "picture": "owl"})
    school.patch("/api/players/first", json={"stars": stars})
    code = school.post("/api/players/link", json={"ids": ["first"]}).json()["code"]
    link = f"https://example.org/dominoes/#/stars/{code}"
    assert len(school.post("/api/qr", json={"text": link}).json()) <= 105
    for _ in range(2):
        found = look(home, f"My stars {link}.").json()
        players = home.post("/api/players/import", json={"players": found["players"]}).json()[
            "players"
        ]
    assert [(each["name"], each["stars"]) for each in players] == [("Zoë", stars)]


def test_a_link_of_version_1_is_read(client):
    assert {"code": SAMPLE["code"], **look(client, SAMPLE["code"]).json()} == SAMPLE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "stars_link_damaged"),
        ("hello", "stars_link_damaged"),
        (SAMPLE["code"][:-9], "stars_link_damaged"),
        (
            encode_with_check(b"\1" + zlib.compress(b"[" + b" " * 10**7 + b"]")),
            "stars_link_damaged",
        ),
        (encode_with_check(b"\2"), "newer_format"),
    ],
    ids=["empty", "a word", "cut short", "swollen", "newer"],
)
def test_a_wrong_link_is_named_as_such(client, text, code):
    assert refused(look(client, text)) == (422, code)
