"""Whether a dragged tile keeps up with the finger, with the processor slowed fourfold."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.report import Report
from collecting_dominoes import best_grouping
from collecting_dominoes.server.settings import Settings
from tests.support.browser import Visitor, launch
from tests.support.fingers import middle
from tests.support.games import keeping, match_of
from tests.support.homes import OnServer
from tests.support.servers import LiveServer

SLOWED = 4
DRAGS = 3
PIXELS_A_SECOND = 200

# Notes the time of each frame in which the tile is held, and counts what is redrawn meanwhile.
WATCH = """tile => {
  const seen = (window.seen = { frames: [], redrawn: 0 });
  const held = () => tile.hasAttribute("data-lifted");
  let place;
  requestAnimationFrame(function note(time) {
    if (held() && tile.style.translate !== place) seen.frames.push(time);
    place = tile.style.translate;
    if (window.seen === seen) requestAnimationFrame(note);
  });
  new MutationObserver((changes) => (seen.redrawn += held() ? changes.length : 0)).observe(
    document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""


def drag(visitor: Visitor, session: CDPSession) -> tuple[float, int]:
    """Carry a tile across the lanes. Gives its frames a second, and the elements redrawn."""
    page = visitor.page
    tile = page.locator(".pool .tile").last
    (x, y), (to_x, to_y) = middle(tile), middle(page.locator(".lane .next-place").first)
    tile.evaluate(WATCH)
    # The browser moves this finger itself, once a frame, as a touch screen would.
    way = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y, "speed": PIXELS_A_SECOND}
    session.send("Input.synthesizeScrollGesture", {**way, "gestureSourceType": "touch"})
    seen = page.evaluate("seen")
    page.wait_for_timeout(600)
    frames = seen["frames"]
    return 1000 * (len(frames) - 1) / (frames[-1] - frames[0]), seen["redrawn"]


def measure(report: Report, visitor: Visitor) -> None:
    table = keeping(match_of("Ann", "easy"))
    visitor.sit_at(table.group(0, best_grouping(table.round.game.hands[0][:10]).lanes, done=False))
    visitor.page.wait_for_timeout(1000)
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    rates, redrawn = zip(*(drag(visitor, session) for _ in range(DRAGS)), strict=True)
    report.add("Frames in which the tile moves", median(rates), "a second", least=57)
    report.add("Elements redrawn while it is held", sum(redrawn), "", most=0)
    visitor.context.close()


if __name__ == "__main__":
    report = Report(f"Dragging a tile, with the processor slowed {SLOWED} times")
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, browser = LiveServer(Settings(Path(data))), launch(playwright)
        for size in "phone", "tablet":
            report.section(f"On a {size}")
            options = {"has_touch": True, "reduced_motion": "no-preference"}
            measure(report, Visitor(browser, OnServer(server), size, **options))
        server.stop()
    report.finish()
