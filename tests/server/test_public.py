import io
import re

import httpx2
import pytest
from PIL import Image

from collecting_dominoes.messages import languages, say
from collecting_dominoes.server.public import Public, sender_at
from tests.support.api import Client, accept, open_lobby, refused
from tests.support.errors import refusal
from tests.support.public import URL


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://Example.org", "https://example.org/"),
        ("https://example.org:443/dominoes", "https://example.org/dominoes/"),
        (" https://bücher.example:8443/a b/ ", "https://xn--bcher-kva.example:8443/a%20b/"),
        ("http://[::1]:8080/x;y", "http://[::1]:8080/x%3By/"),
    ],
)
def test_the_address_is_spelt_as_a_browser_spells_it(typed, url):
    assert Public.parse(typed).url == url


@pytest.mark.parametrize(
    ("given", "code"),
    [
        *(([url], "bad_public_address") for url in ("", "example.org", "ftp://a/", "https://a:x/")),
        (["https://a/?b"], "bad_public_address"),
        ([URL, ("proxy.example",)], "bad_proxy"),
        ([URL, (), "short"], "bad_passphrase"),
    ],
)
def test_a_wrong_setting_is_named(given, code):
    assert refusal(Public.parse, *given).code == code


@pytest.mark.parametrize("path", ["/dominoes/", "/a/b%20c/", "/page/", "/api/"])
def test_any_path_is_served_whether_or_not_the_proxy_strips_it(public, path):
    client = public(f"https://example.org{path}").device()
    for prefix in "/", path:
        cookie = client.get(prefix).headers["set-cookie"]
        assert f"; Path={path};" in cookie
        assert cookie.endswith("; Secure")
        assert client.get(f"{prefix}page/main.js").status_code == 200
        assert client.get(f"{prefix}health").text == "ok"
        assert client.get(f"{prefix}api/addresses").json() == [f"https://example.org{path}"]
    assert client.get(path[:-1]).headers["location"] == f"https://example.org{path}"


def test_only_the_public_host_and_origin_are_answered(public):
    client = public("https://example.org/").device()

    def ask(**headers):
        return client.post("/api/score", json={"tiles": "55"}, headers=headers)

    assert ask(host="example.org", origin="https://example.org").status_code == 200
    assert ask(origin="https://example.org").status_code == 200
    assert refused(ask(host="example.org", origin="http://example.org"))[1] == "foreign_origin"
    assert refused(ask(host="other.example"))[1] == "unknown_host"


@pytest.mark.parametrize(("named", "sender"), [((), "127.0.0.2"), (("127.0.0.2",), "192.0.2.7")])
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(public, caplog, named, sender):
    server = public(proxies=named)
    transport = httpx2.HTTPTransport(local_address="127.0.0.2")
    with httpx2.Client(transport=transport, trust_env=False) as proxy:
        proxy.get(
            f"{server.url}/api/games/none", headers={"X-Forwarded-For": "192.0.2.9, 192.0.2.7"}
        )
    assert caplog.messages == [f"{sender} GET /api/games/{{game_id}} 404 no_such_game"]


def test_an_ipv6_network_of_one_home_is_one_address():
    assert (
        sender_at("2001:db8:0:1::1")
        == sender_at("2001:db8:0:1:ffff::2")
        != sender_at("2001:db8:0:2::1")
    )
    assert sender_at("::ffff:192.0.2.1") == sender_at("192.0.2.1") != sender_at("::ffff:192.0.2.2")


def test_the_log_has_a_line_for_each_refusal_and_fault_and_no_name_or_code(
    public, caplog, monkeypatch
):
    server = public()
    ann = server.device()
    lobby = open_lobby(ann, "Annabel")
    ann.put("/api/players/first?name=Annabel", json={"name": "Annabel" * 9, "picture": "fox"})
    accept(ann, "BCDFGHJKMNPR")

    async def fail(*_):
        raise ValueError("Annabel")

    monkeypatch.setattr(server.home.services.rooms, "find", fail)
    assert refused(lobby.send("GET", "", 0)) == (500, "server_fault")
    assert [line.split()[3:5] for line in caplog.messages] == [
        ["422", "name_too_long"],
        ["404", "no_such_code"],
        ["500", "ValueError"],
    ]
    assert not re.search(f"Annabel|BCDF|{lobby.id}|{lobby.tokens[0]}", caplog.text)


def test_a_room_code_has_twelve_letters_and_a_stranger_can_list_nothing(public):
    server = public()
    code = open_lobby(server.device(), "Ann").view()["code"]
    assert len(code) == 12
    stranger = server.device()
    assert [stranger.get(f"/api/{each}").json() for each in ("games", "tables", "sheets")] == [
        []
    ] * 3
    assert accept(stranger, f"{code[:6]} {code[6:]}".lower()).status_code == 200


@pytest.mark.parametrize("passphrase", ["", "four green frogs"])
def test_a_link_unfurls_with_our_title_and_picture(public, passphrase):
    with Client(public(URL, passphrase).url) as messenger:
        page = messenger.get("/").raise_for_status().text
        assert '<meta property="og:title" content="Collecting Dominoes">' in page
        picture = re.search(f'"og:image" content="{URL}(.*)"', page)[1]
        assert Image.open(io.BytesIO(messenger.get(picture).content)).size == (1200, 630)


def test_a_passphrase_keeps_out_all_who_have_not_had_the_link(public):
    server = public(URL, "four green frogs")
    guest, stranger = server.device(), server.device("192.0.2.2")
    for path in "api/about", "api/games", "print/tiles":
        assert refused(stranger.get(path)) == (403, "passphrase_needed")
    assert guest.get("/", params={"pass": "four green frogs"}).headers["location"] == URL
    server.restart()
    assert guest.get("/api/addresses").json() == [f"{URL}?pass=four+green+frogs"]
    tries = [stranger.get("/", params={"pass": f"güess {n}"}).status_code for n in range(51)]
    assert tries == [403] * 50 + [429]
    assert stranger.get("/health").status_code == 200


@pytest.mark.parametrize(
    ("wanted", "language"),
    [("pl,de-AT;q=0.8,en;q=0.5", "de"), ("FR", "fr"), ("*", "en"), ("", "en")],
)
def test_the_passphrase_is_asked_for_in_the_browsers_language(public, wanted, language):
    device = public(URL, "four green frogs").device()
    page = device.get("/", headers={"Accept-Language": wanted}).text
    assert f'<html lang="{language}">' in page
    assert [code for code in languages() if say("error.passphrase_needed", code) in page] == [
        language
    ]
