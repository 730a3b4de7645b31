"""Makes `vision/weights.npz` again. It needs two cores and about 8 GB."""

import argparse
import multiprocessing
from collections.abc import Callable
from pathlib import Path

import numpy as np

from collecting_dominoes.vision.networks import WEIGHTS, Array
from training.examples import finder_batch, half_size, reader_batch
from training.fit import fit
from training.scenes import Scene, render

SCENES = 11_000
STEPS = {"finder": 13_000, "reader": 20_000}
SIZE = 384
NARROWEST, WIDEST = 19, 68
"""A tile's width in pixels. The finder sees each scene at half its size."""

_scenes: list[Scene] = []
"""Forked processes share these."""


def _render(seed: int) -> Scene:
    share = np.random.default_rng([seed, 1]).random()
    return render(seed, SIZE, NARROWEST * (WIDEST / NARROWEST) ** share)


def _batches(name: str, seed: int) -> Callable[[], tuple[Array, Array]]:
    random = np.random.default_rng([seed, 2])

    def some(scenes: list[Scene], count: int) -> list[Scene]:
        return [scenes[at] for at in random.integers(len(scenes), size=count)]

    if name == "finder":
        halves = list(map(half_size, _scenes))
        return lambda: finder_batch(random, some(halves, 16))
    with_tiles = [scene for scene in _scenes if len(scene.boxes)]
    return lambda: reader_batch(random, some(with_tiles, 16), 4)


def _fit(name: str, seed: int, share: float) -> dict[str, Array]:
    return fit(name, _batches(name, seed), round(STEPS[name] * share), seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="from 0 to 9: tests use later ones")
    parser.add_argument("--share", type=float, default=1, help="of the full work, for a quick try")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    processes, first = multiprocessing.get_context("fork"), given.seed * SCENES
    with processes.Pool() as pool:
        _scenes += pool.imap(_render, range(first, first + round(SCENES * given.share)), 20)
    with processes.Pool(len(STEPS)) as pool:
        finder, reader = pool.starmap(_fit, [(name, given.seed, given.share) for name in STEPS], 1)
    np.savez_compressed(given.out, allow_pickle=False, **finder, **reader)
