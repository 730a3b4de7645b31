import pytest

from tests.support.games import match_of
from tests.support.homes import second_tab
from tests.support.servers import HOME_NAME

pytestmark = pytest.mark.lan


def test_more_windows_than_a_browser_has_connections_all_follow_the_game(visit):
    first = visit(host=HOME_NAME)
    first.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    windows = [first, *(second_tab(first, f"game/{first.game_id}") for _ in range(6))]
    windows[-1].press("Draw")
    for window in windows:
        assert window.page.evaluate("!document.hidden && !isSecureContext")
        window.button("Keep").wait_for()
    first.press("Keep")
    windows[-1].sees("Bo is next")


def test_play_opens_only_the_seats_stream(visit):
    child, streams = visit(), []
    child.page.on("request", lambda asked: asked.url.endswith("/events") and streams.append(asked))
    child.press("Play")
    child.press(child.next_button("Draw"))
    child.button("Keep").wait_for()
    assert ["authorization" in stream.headers for stream in streams] == [True]
