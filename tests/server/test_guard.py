import pytest

from tests.support.api import refused


def test_the_page_comes_with_a_strict_policy_and_a_device_key(client):
    response = client.get("/")
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert "unsafe" not in response.headers["content-security-policy"]
    assert "HttpOnly" in response.headers["set-cookie"]


@pytest.mark.parametrize("host", ["evil.example", "127.0.0.1.evil.example", "192.0.2.1", "["])
def test_a_request_for_another_host_is_refused(client, host):
    assert refused(client.get("/api/games", headers={"Host": host})) == (403, "unknown_host")


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_request_from_another_site_is_refused_and_gets_no_key(client, origin):
    response = client.post("/api/games", json={"seats": [{}, {}]}, headers={"Origin": origin})
    assert refused(response) == (403, "foreign_origin")
    assert "set-cookie" not in response.headers


def test_a_body_over_64_kb_is_refused(client):
    assert client.post("/api/score", json={"tiles": " " * 65_000}).status_code == 200
    response = client.post("/api/score", json={"tiles": " " * 66_000})
    assert refused(response) == (413, "request_too_large")
