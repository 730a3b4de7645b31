from tests.support.api import refused
from tests.support.servers import eventually


def test_a_device_with_no_connection_to_spare_gets_one_view_and_its_connection_back(begun, server):
    host, sparing = begun.host, {"Most-Streams": "1"}
    with host.stream(0) as lasting:
        view = next(lasting)
        brief = host.client.get(f"{host.path}/events", headers=sparing)
        assert brief.text.count("data:") == 1
        assert f'"revision":{view["revision"]},' in brief.text
        assert list(server.home.streams_held.values()) == [1, 1]  # Its device, and its address.
    eventually(lambda: not server.home.streams_held)
    with host.client.stream("GET", f"{host.path}/events", headers=sparing) as events:
        views = (line for line in events.iter_lines() if line.startswith("data:"))
        next(views)
        host.act(0, "draw", view["version"]).raise_for_status()
        assert '"kind":"draw"' in next(views)


def test_a_count_of_streams_must_be_a_number(begun):
    answer = begun.host.client.get(f"{begun.host.path}/events", headers={"Most-Streams": "few"})
    assert refused(answer)[0] == 422
