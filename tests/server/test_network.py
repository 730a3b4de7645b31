import ifaddr
import pytest

from collecting_dominoes.cli.serve import serve
from collecting_dominoes.server import launch, network


def test_the_home_network_comes_before_vpns_and_containers(made_up_interfaces):
    assert network.addresses() == [
        "192.168.1.20",
        "10.1.2.3",
        "192.168.56.1",
        "10.8.0.2",
        "172.17.0.1",
    ]


def test_serve_lan_prints_the_address_a_qr_code_and_the_others(
    made_up_interfaces, monkeypatch, capsys
):
    monkeypatch.setattr(launch, "serve", lambda settings, port, on_ready: on_ready(6628))
    serve(lan=True, port=0, no_browser=True)
    printed = capsys.readouterr().out
    assert (
        printed.index("http://192.168.1.20:6628/") < printed.index("█") < printed.index("10.8.0.2")
    )


def test_with_no_network_it_says_so(monkeypatch, capsys):
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    monkeypatch.setattr(launch, "serve", lambda settings, port, on_ready: on_ready(6628))
    serve(lan=True, port=0, no_browser=True)
    assert "No network was found" in capsys.readouterr().out


def test_without_lan_no_address_is_given_out(client, made_up_interfaces):
    assert client.get("/api/addresses").json() == []


@pytest.mark.lan
def test_on_a_network_it_answers_to_any_address_and_to_allowed_names_only(client):
    hosts = {"192.168.1.20:6628": 200, "Dominoes.Test": 200, "evil.example": 403}
    assert {host: client.get("/", headers={"Host": host}).status_code for host in hosts} == hosts


@pytest.mark.lan
def test_behind_an_https_proxy_the_key_is_sent_securely(client):
    headers = {"Host": "dominoes.test", "Origin": "https://dominoes.test"}
    response = client.post(
        "/api/games", json={"seats": [{}, {}]}, headers={**headers, "X-Forwarded-Proto": "https"}
    )
    assert response.status_code == 201
    assert "Secure" in response.headers["set-cookie"]
