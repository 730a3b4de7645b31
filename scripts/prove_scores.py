"""Scores all 2**28 hands, and compares them with an exhaustive search written apart from ours."""

import csv
import sys
from pathlib import Path

import numpy as np

from collecting_dominoes.batch import best_scores

EXPECTED = Path(__file__).parents[1] / "tests" / "data" / "scores-by-hand-size.csv"
AT_ONCE, SCORES, OFFSET = 1 << 22, 512, 200


def main() -> None:
    counts = np.zeros(29 * SCORES, dtype=np.int64)
    for start in range(0, 1 << 28, AT_ONCE):
        hands = np.arange(start, start + AT_ONCE, dtype=np.uint32)
        cells = np.bitwise_count(hands).astype(np.intp) * SCORES + best_scores(hands) + OFFSET
        counts += np.bincount(cells, minlength=len(counts))

    scores, found = np.arange(SCORES) - OFFSET, []
    for size, row in enumerate(counts.reshape(-1, SCORES)):
        met = scores[row > 0]
        found.append([size, int(row.sum()), int(met.min()), int(met.max()), int(row @ scores)])
    with EXPECTED.open(newline="") as file:
        expected = [list(map(int, row)) for row in list(csv.reader(file))[1:]]
    if wrong := [ours for ours, theirs in zip(found, expected, strict=True) if ours != theirs]:
        sys.exit(f"These hand sizes differ: {wrong}")
    hands_scored, points = (sum(row[column] for row in found) for column in (1, 4))
    print(f"All {hands_scored:,} hands agree, size by size. They score {points:,} in all.")


if __name__ == "__main__":
    main()
