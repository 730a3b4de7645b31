"""Safari's ways are imitated here, in Chromium. These tests prove nothing of a real device."""

import pytest
from playwright.sync_api import expect

from tests.support.games import match_of

IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/18.4 Safari/605.1.15"
)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = """
    window.shared = [];
    navigator.canShare = ({ files }) => !files[0].name.endsWith(".csv");
    navigator.share = async ({ files }) => {
        if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
        if (shared.push(files[0].name) === 1) throw new DOMException("", "AbortError");
    };"""
NO_WAKE_LOCK = """
    window.asked = 0;
    navigator.wakeLock.request = async () => {
        asked += 1;
        throw new DOMException("", "NotAllowedError");
    };"""


def on_ipad(visit, *, standalone, script=""):
    visitor = visit("tablet", permissions=CLIPBOARD)
    visitor.page.add_init_script(f"navigator.standalone = {str(standalone).lower()}; {script}")
    visitor.page.reload()
    return visitor


@pytest.mark.only("server")
def test_stars_cross_from_safari_to_the_home_screen_app_by_the_clipboard(visit):
    safari = on_ipad(visit, standalone=False)
    expect(safari.button("Add to home screen")).to_be_hidden()
    api = f"{safari.url}api/players"
    for key, name, picture in ("first", "Zoë", "owl"), ("b", "Bo", "pig"):
        safari.page.request.put(f"{api}/{key}", data={"name": name, "picture": picture})
        safari.page.request.patch(f"{api}/{key}", data={"stars": {"journey/meadow-1": 3}})
    safari.page.reload()
    for name in "Add to home screen", "Copy the link":
        safari.press(name)
    safari.button("Copied").wait_for()
    link = safari.page.evaluate("navigator.clipboard.readText()")

    app = on_ipad(visit, standalone=True)
    app.page.evaluate("link => navigator.clipboard.writeText(link)", link)
    for name in "Bring my stars", "Paste the link", "Bring them here":
        app.press(name)
    expect(app.button("Change Zoë")).to_be_visible()
    expect(app.button("Bo")).to_be_visible()
    app.sees("1/70")
    expect(app.link("Bring my stars")).to_be_hidden()


@pytest.mark.only("server")
def test_the_home_screen_app_saves_through_the_share_sheet_and_claims_nothing(visit):
    app = on_ipad(visit, standalone=True, script=SHARE_SHEET)
    app.go("backup")
    for name in "Save a backup", "Save or send":
        app.press(name)
    app.sees("not saved yet")
    app.press("Save or send")
    expect(app.page.get_by_role("dialog")).to_be_hidden()
    assert app.page.evaluate("shared.length") == 2

    sheet = app.page.request.post(f"{app.url}api/sheets/import", data=b"Ann,Bo\n1,2\n").json()
    app.go(f"sheet/{sheet['id']}")
    app.press("Export CSV")
    app.sees("may not have saved")


@pytest.mark.only("server")
def test_a_refused_wake_lock_is_asked_for_again_at_a_tap_and_stops_nothing(visit):
    app = on_ipad(visit, standalone=True, script=NO_WAKE_LOCK)
    app.sit_at(match_of("Ann", "easy"))
    app.button("Draw").wait_for()
    before = app.page.evaluate("asked")
    app.press("Draw")
    app.button("Keep").wait_for()
    assert app.page.evaluate("asked") == before + 1


@pytest.mark.only("site")
@pytest.mark.first_visit
@pytest.mark.slow
def test_on_an_ipad_python_calls_c_through_javascript_at_each_start(visit):
    child, said = visit("tablet", user_agent=IPAD), []
    child.context.on("console", lambda message: said.append(message.text))
    for name in "Play", "Draw":
        child.press(name)
    child.button("Keep").wait_for()
    child.page.wait_for_function("async () => (await caches.keys()).join().includes('python')")
    said.clear()
    child.page.reload()
    child.press("Keep")
    child.next_button("Draw")
    assert "Python calls C through JavaScript." in said
