import pytest
from playwright.sync_api import expect

from tests.support.fingers import Finger
from tests.support.games import after, keeping, match_of, scored
from tests.support.scorer import import_sheet
from tests.support.servers import eventually
from tests.support.tour import Tour

pytestmark = pytest.mark.lan

CONTROLS = ":is(a[href], button, label.toggle, label.option):not(:disabled, [data-repeats])"
ONE_OF_EACH_KIND = """(all) => {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const kindOf = (each) => each.className + each.querySelector(".icon use")?.href.baseVal;
    const shown = all.filter((each) => top.contains(each) && each.checkVisibility()
        && !each.closest(".unseen") && !each.control?.disabled);
    return [...new Map(shown.map((each) => [kindOf(each), all.indexOf(each)])).values()];
}"""
# Clicks that get through are counted and do nothing, so that the tour can go on.
COUNT_AND_STOP = """() => {
    window.heard = 0;
    window.counting = new AbortController();
    document.addEventListener("click", (event) => {
        heard += 1;
        event.preventDefault();
        event.stopPropagation();
    }, { capture: true, signal: counting.signal });
}"""
COVER_WITH_A_BUTTON = """() => {
    window.newcomer = document.createElement("button");
    newcomer.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99";
    (document.querySelector("dialog[open]") ?? document.body).append(newcomer);
}"""


@pytest.fixture
def child(visit):
    visitor = visit("phone", has_touch=True)
    visitor.finger = Finger(visitor)
    return visitor


def requests_of(visitor, method):
    sent = []

    def note(request):
        if request.method == method and not request.url.endswith("/presence"):
            sent.append(request.url)

    visitor.page.on("request", note)
    return sent


def events_of(visitor):
    return [event.kind for event in visitor.match.round.game.events]


@pytest.mark.slow
def test_on_every_screen_only_the_first_of_three_taps_gets_through(child, visit):
    guest = visit("phone", has_touch=True)
    guest.finger = Finger(guest)
    tour, heard = Tour(child, guest), {}
    for screen in tour:
        page, finger = tour.visitor.page, tour.visitor.finger
        page.evaluate(COUNT_AND_STOP)
        for at in page.locator(CONTROLS).evaluate_all(ONE_OF_EACH_KIND):
            finger.tap(page.locator(CONTROLS).nth(at))
            finger.again(0.2)
            page.evaluate(COVER_WITH_A_BUTTON)
            finger.again(0.9)
            heard[screen, at] = page.evaluate("newcomer.remove(), [heard, heard = 0][0]")
        page.evaluate("counting.abort()")
        page.keyboard.press("Shift")
    assert len(heard) > 100
    assert {control: count for control, count in heard.items() if count != 1} == {}


def test_done_twice_shows_the_scores_and_deals_nothing(child):
    child.sit_at(keeping(match_of("Ann", "easy", rounds=2)))
    child.press("Group for me")
    expect(child.button("Undo")).to_be_enabled()
    dealt = requests_of(child, "POST")
    child.finger.tap(child.button("Done"))
    child.button("Next round").wait_for()
    child.finger.again(0.5, 0.9)
    assert (child.match.phase, dealt) == ("scored", [])


def test_a_tile_tapped_twice_is_the_only_one_to_move_and_moves_once(child):
    child.sit_at(keeping(match_of("Ann", "easy")))
    child.finger.tap(child.page.locator("[data-tile] [data-suit]").first)
    grouped = eventually(lambda: child.match.round.lanes[0])
    child.finger.again(0.3, 0.6)
    child.press("Undo")
    assert len([tile for tiles in grouped.values() for tile in tiles]) == 1
    expect(child.button("Undo")).to_be_disabled()


@pytest.mark.parametrize(("key", "held"), [("Enter", False), ("Enter", True), ("Space", False)])
def test_a_key_pressed_twice_on_draw_does_not_keep_the_tile(child, key, held):
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    expect(child.button("Draw")).to_be_focused()
    moves = requests_of(child, "POST")
    child.finger.key(key)
    expect(child.button("Keep")).to_be_focused()
    for _ in range(3):
        child.finger.key(key, 0.9, held)
    expect(child.button("Keep")).to_be_disabled()
    assert len(moves) == 1
    child.page.keyboard.press("Tab")
    child.finger.key(key, 0.1)
    eventually(lambda: events_of(child) == ["draw", "discard"])


def test_a_screen_readers_second_click_follows_the_focus_in_vain(child):
    child.page.clock.install()
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    expect(child.button("Draw")).to_be_focused()
    child.page.clock.pause_at(child.page.evaluate("Date.now()") / 1000 + 3)
    moves = requests_of(child, "POST")
    child.page.evaluate("document.activeElement.click()")
    expect(child.button("Keep")).to_be_focused()
    child.page.clock.run_for(900)
    child.page.evaluate("document.activeElement.click()")
    expect(child.button("Keep")).to_be_disabled()
    child.page.clock.run_for(1200)
    expect(child.button("Keep")).to_be_enabled()
    assert len(moves) == 1
    child.page.evaluate("document.activeElement.click()")
    eventually(lambda: events_of(child) == ["draw", "keep"])


def test_a_quick_tap_elsewhere_is_not_held_up(child):
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    assert child.button("Draw").is_enabled()
    child.finger.tap(child.button("Draw"))
    expect(child.button("Keep")).to_be_enabled()
    child.finger.tap(child.button("Keep"), gap=0.1)
    eventually(lambda: events_of(child) == ["draw", "keep"])


def test_a_tap_that_hurries_is_not_repeated_on_the_move_that_appears(child):
    child.sit_at(match_of("Ann", "Bo", first=1), elsewhere=[1])
    moves = requests_of(child, "POST")
    child.finger.tap(child.page.get_by_test_id("centre"))
    child.change_match(lambda table: after(table, "draw", "keep"))
    child.button("Draw").wait_for()
    assert child.finger.is_over(child.button("Draw"))
    child.finger.again(0.4)
    expect(child.button("Draw")).to_be_disabled()
    assert moves == []


def test_drumming_on_the_hint_takes_one_step_until_it_has_gone_on_for_seconds(child):
    child.sit_at(match_of("Ann", "easy"))
    child.finger.tap(child.button("Hint"))
    child.button("Show me the tile").wait_for()
    child.finger.again(0.9, 0.9, 0.9)
    expect(child.button("Show me the tile")).to_be_visible()
    child.finger.again(0.9, 0.2, 0.2)
    expect(child.button("Do it for me")).to_be_visible()
    assert events_of(child) == []


def test_a_control_that_is_meant_for_it_takes_every_tap(child):
    child.sit_at(scored(match_of("Ann", "easy")))
    child.press("More")
    child.press("Replay")
    child.finger.tap(child.button("Next move"))
    child.finger.again(0.2, 0.2)
    expect(child.page.get_by_role("slider")).to_have_value("3")


def test_a_label_tapped_twice_ticks_its_box_once_and_after_a_pause_again(child):
    child.press("Play together")
    label = child.page.locator("label:has([type=checkbox])").last
    was = label.is_checked()
    child.finger.tap(label)
    child.finger.again(0.3)
    assert label.is_checked() != was
    child.finger.again(1.2)
    assert label.is_checked() == was


def test_save_makes_one_sheet_however_slow_the_link(child):
    child.go("sheets")
    child.press("New score sheet")
    child.button("Save").wait_for()
    waiting = []
    child.page.route("**/api/sheets", lambda route: waiting.append(route))
    child.finger.tap(child.button("Save"))
    child.finger.again(0.3, 2)
    child.page.get_by_label("Player 1").press("Enter")
    expect(child.page.get_by_role("dialog")).to_be_visible()
    (request,) = waiting
    request.continue_()
    child.button("Player 1, round 1").wait_for()


def test_save_twice_does_not_open_the_cell_beneath(child):
    child.go("sheets")
    import_sheet(child, b"Ann,Bo\n" + b"1,2\n" * 12)
    child.press("Ann, round 1: 1 point")
    child.finger.tap(child.button("Save"))
    child.button("Export CSV").wait_for()
    child.finger.again(0.5, 0.5)
    expect(child.button("Export CSV")).to_be_visible()


def test_remove_twice_removes_one_player(child):
    child.resize("tablet")  # All of it is in view, so a shorter list cannot scroll.
    child.press("Play together")
    child.press("Open a table")
    for _ in range(2):
        child.press("Add a computer")
        child.press("Easy computer")
    seats = child.page.get_by_role("list", name="Players").get_by_role("listitem")
    expect(seats).to_have_count(3)
    removals = requests_of(child, "DELETE")
    child.finger.tap(seats.first.get_by_role("button"))
    expect(seats).to_have_count(2)
    assert child.finger.is_over(seats.first.get_by_role("button"))
    child.finger.again(0.5, 0.9)
    assert len(child.match.seats) == 2
    assert len(removals) == 1


def test_let_the_computer_play_twice_does_not_give_the_seat_back(child):
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    child.press("Seats and devices")
    changes = requests_of(child, "PUT")
    seat = child.page.get_by_role("dialog").get_by_role("group", name="Bo")
    child.finger.tap(seat.get_by_role("button", name="Let the computer play"))
    expect(seat.get_by_role("button").first).not_to_have_text("Let the computer play")
    child.finger.again(0.5)
    assert child.match.seats[1].bot == "medium"
    assert len(changes) == 1


@pytest.mark.parametrize("sign", [{"isComposing": True}, {"keyCode": 229}])
def test_the_enter_that_confirms_japanese_input_sends_no_form(child, sign):
    child.go("sheets")
    child.press("New score sheet")
    saved = requests_of(child, "POST")
    field = child.page.get_by_label("Player 1")
    field.dispatch_event("keydown", {"key": "Enter", **sign})
    field.fill("さくら")
    field.press("Enter")
    child.button("さくら, round 1").wait_for()
    assert len(saved) == 1
