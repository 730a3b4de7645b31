"""How well, and how fast, tiles are read from photographs.

Give it a folder of real ones too, with a `tiles.csv` that lists each `file` and its `tiles`.
"""

import csv
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.report import Report
from collecting_dominoes import Tile, parse_tiles
from collecting_dominoes.vision import read_tiles
from collecting_dominoes.vision.photos import Photo
from tests.support.browser import Visitor, launch
from tests.support.homes import OnSite
from tests.support.photos import CLEAR, as_file
from tests.support.sites import StaticHost, build_once
from training.scenes import unseen_hand, unseen_table

RENDERED = 200

WATCH_STALLS = """() => {
  window.longest = 0;
  let last = performance.now();
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 5);
}"""

Labelled = tuple[str, Photo, set[Tile]]


def measure(report: Report, photos: Iterable[Labelled], *, has_targets: bool) -> None:
    """A mistake is a tile that was given wrongly, or one that was missed with none in its place."""
    count: Counter[str] = Counter()
    for name, photo, tiles in photos:
        found = read_tiles(photo)
        wrong = [each for each in found if each.tile not in tiles]
        missed = tiles - {each.tile for each in found}
        right = [each for each in found if each.tile in tiles]
        count.update(photos=1, tiles=len(tiles), right=len(right), whole=not wrong and not missed)
        count.update(invented=len(wrong), mistakes=max(len(wrong), len(missed)))
        count.update(marked=sum(each.is_unsure for each in wrong))
        count.update(doubted=sum(each.is_unsure for each in right))
        if has_targets and (wrong or missed):
            given = [f"{each.tile} ({each.sure:.2f})" for each in wrong]
            print(f"  {name}: missed", *missed, "and gave", *given)

    def share(what: str, part: str, whole: str, **target: float) -> None:
        label = f"{what}, {count[part]} of {count[whole]}"
        if count[whole]:
            report.add(
                label, 100 * count[part] / count[whole], "%", **target if has_targets else {}
            )

    share("Tiles right", "right", "tiles", least=95)
    share("Tiles given that are not there", "invented", "tiles", most=2)
    share("Photographs wholly right", "whole", "photos", least=80)
    share("Mistakes marked as doubts", "marked", "mistakes", least=75)
    share("Right tiles marked as doubts", "doubted", "right", most=10)


def real(folder: Path) -> Iterator[Labelled]:
    with (folder / "tiles.csv").open(encoding="utf-8") as labels:
        for row in csv.DictReader(labels):
            yield row["file"], folder / row["file"], set(parse_tiles(row["tiles"]))


def seconds(photo: Photo) -> float:
    began = time.process_time()
    read_tiles(photo)
    return time.process_time() - began


def in_the_browser(report: Report, picture: bytes) -> None:
    """From choosing the file to seeing the score. The first time, numpy is fetched and started."""
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticHost(build_once(Path(folder))) as host,
        sync_playwright() as playwright,
    ):
        parent, times = Visitor(launch(playwright), OnSite(host)), []
        (file := Path(folder, "hand.jpg")).write_bytes(picture)
        parent.go("tiles")
        parent.type("5-5 5-3")
        parent.has_total(4)
        parent.page.evaluate(WATCH_STALLS)
        for _ in range(4):
            began = time.perf_counter()
            with parent.page.expect_file_chooser() as chooser:
                parent.press("Take a photograph")
            chooser.value.set_files(file)
            parent.page.get_by_role("dialog").get_by_test_id("grouping").wait_for()
            times.append(time.perf_counter() - began)
            parent.press("Close")
        report.add("In the browser, the first time", times[0], "s")
        report.add("In the browser, after that", median(times[1:]), "s", most=4)
        report.add("The page's longest stall", parent.page.evaluate("longest"), "ms")


if __name__ == "__main__":
    report = Report("Reading a photograph of fourteen tiles, in twelve megapixels")
    picture = as_file(Image.fromarray(unseen_hand(CLEAR)[0]).resize((3500, 3500)))
    report.add("Processor time", median(seconds(picture) for _ in range(5)), "s", most=1)
    report.add(
        "Peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", most=500
    )
    in_the_browser(report, picture)
    for folder in sys.argv[1:]:
        report.section("Real photographs")
        measure(report, real(Path(folder)), has_targets=True)
    report.section("Rendered pictures from unseen seeds, many of them harsher than a photograph")
    measure(report, ((str(n), *unseen_hand(n)) for n in range(RENDERED)), has_targets=False)
    fooled = sum(bool(read_tiles(unseen_table(n))) for n in range(RENDERED))
    report.add(
        f"Empty tables that give a tile, {fooled} of {RENDERED}", 100 * fooled / RENDERED, "%"
    )
    report.finish()
