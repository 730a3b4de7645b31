"""How long the exact scorer takes for one hand."""

from random import Random
from statistics import median
from timeit import repeat

from benchmarks.report import Report
from collecting_dominoes import Tile, best_grouping
from collecting_dominoes.rules import ALL_TILES


def milliseconds(hand: list[Tile]) -> float:
    return 1000 * min(repeat(lambda: best_grouping(hand), number=1, repeat=3))


def main() -> None:
    random = Random(1)
    report = Report("One hand")
    usual = [milliseconds(random.sample(ALL_TILES, 14)) for _ in range(2000)]
    report.add("best_grouping, median of 14-tile hands", median(usual), "ms", most=0.5)
    every = [milliseconds(random.sample(ALL_TILES, size)) for size in range(29) for _ in range(50)]
    report.add("best_grouping, slowest of 50 hands of each size", max(every), "ms", most=20)
    report.finish()


if __name__ == "__main__":
    main()
