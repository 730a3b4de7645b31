import socket

from collecting_dominoes.server.launch import LARGEST_HEADERS


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(LARGEST_HEADERS + 1, b"a"))
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_a_client_that_offers_http_2_is_answered_in_http_1(client):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    for _ in range(2):
        assert client.post("/api/games", json={"seats": [{}, {}]}, headers=offer).is_success
