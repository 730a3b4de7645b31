"""Batches of what each network sees, with the answers that it should give."""

import numpy as np
from numpy.random import Generator

from collecting_dominoes.vision.boxes import corrected, crop, halved
from collecting_dominoes.vision.networks import CELL, USUAL_WIDTH, Array, standardised
from training.scenes import FACE_DOWN, Scene

NO_ANSWER = -1
"""For what is nearly a tile's middle, or nearly its box."""


def finder_batch(random: Generator, scenes: list[Scene]) -> tuple[Array, Array]:
    """`scenes` are already halved."""
    turned = [_turned(random, scene) for scene in scenes]
    pictures = np.stack([scene.picture for scene in turned])
    return _recoloured(random, pictures), np.stack(list(map(_cell_answers, turned)))


def half_size(scene: Scene) -> Scene:
    return Scene(
        halved(scene.picture).astype(np.uint8), scene.boxes * [0.5, 0.5, 1, 0.5], scene.ends
    )


def _turned(random: Generator, scene: Scene) -> Scene:
    """One of the square's eight turns and mirror images."""
    picture, (x, y, angle, width) = scene.picture, scene.boxes.T
    size = len(picture)
    if random.random() < 0.5:
        picture, x, angle = picture[:, ::-1], size - x, np.pi - angle
    if random.random() < 0.5:
        picture, y, angle = picture[::-1], size - y, -angle
    if random.random() < 0.5:
        picture, x, y, angle = picture.transpose(1, 0, 2), y, x, np.pi / 2 - angle
    return Scene(picture, np.stack([x, y, angle, width], axis=1), scene.ends)


def _recoloured(random: Generator, pictures: Array) -> Array:
    """So that one rendering serves many times: other hues, and now and then a negative."""
    mixes = np.stack(
        [np.eye(3)[random.permutation(3) if random.random() < 0.4 else slice(3)] for _ in pictures]
    )
    mixes = (mixes + random.normal(0, 0.07, mixes.shape)).astype(np.float32)
    mixed = (pictures.reshape(len(pictures), -1, 3).astype(np.float32) @ mixes).reshape(
        pictures.shape
    )
    gains = np.exp(random.normal(0, 0.2, len(pictures))) * random.choice(
        [1, -1], len(pictures), p=[0.88, 0.12]
    )
    return np.asarray(standardised(mixed) * gains.astype(np.float32)[:, None, None, None])


def _cell_answers(scene: Scene) -> Array:
    size = len(scene.picture)
    steps = np.arange(CELL / 2, size, CELL)
    answers = np.zeros((len(steps), len(steps), 6), np.float32)
    boxes = scene.boxes[scene.ends[:, 0] != FACE_DOWN]
    if not len(boxes):
        return answers
    ways = boxes[:, 0] + 1j * boxes[:, 1] - (steps + 1j * steps[:, None])[..., None]
    nearest = np.abs(ways).argmin(-1)
    way = np.take_along_axis(ways, nearest[..., None], -1)[..., 0]
    x, y, angle, width = boxes[nearest].transpose(2, 0, 1)
    reach = np.maximum(0.35 * width, 0.72 * CELL)
    is_cut = np.minimum(np.minimum(x, y), size - np.maximum(x, y)) < 0.5 * width
    is_near = np.where(abs(way) < 1.35 * reach, NO_ANSWER, 0)
    answers[..., 0] = np.where((abs(way) < reach) & ~is_cut, 1, is_near)
    rest = (
        way.real / CELL,
        way.imag / CELL,
        np.cos(2 * angle),
        np.sin(2 * angle),
        np.log(width / USUAL_WIDTH),
    )
    answers[..., 1:] = np.stack(rest, axis=-1)
    return answers


def reader_batch(random: Generator, scenes: list[Scene], each: int) -> tuple[Array, Array]:
    """An answer is whether it is a tile, its two ends, and the box's correction."""
    crops, answers = [], []
    for scene in scenes:
        boxes = _proposals(random, scene, each)
        crops += [crop(scene.picture, box) for box in boxes]
        answers.append(_box_answers(scene, boxes))
    pictures, wanted = np.stack(crops), np.concatenate(answers)
    mirrored = random.random(len(pictures)) < 0.5
    pictures[mirrored] = pictures[mirrored, ::-1]
    wanted[mirrored, 4:6] *= -1
    return _recoloured(random, pictures), wanted


def _proposals(random: Generator, scene: Scene, count: int) -> Array:
    """Most are a little off a tile. Others straddle two, are the wrong size, or lie anywhere."""
    boxes = scene.boxes[random.integers(len(scene.boxes), size=count)]
    slips = random.normal(0, [0.1, 0.1, 0.1, 0.1], (count, 4)) * random.uniform(
        0.2, 1.2, (count, 1)
    )
    slips[:, 2] += np.pi * random.integers(2, size=count)
    for slip in slips[: random.binomial(count, 0.27)]:
        side, anywhere = random.choice([-1, 1]), random.normal(0, [3, 3, 3, 0.5])
        slip += [
            (side, 0, 0, 0),
            (side / 2, random.choice([-0.5, 0.5]), np.pi / 2, 0),
            (0, side / 2, np.pi / 2 * random.integers(2), 0.6 * random.integers(2)),
            (*random.normal(0, 0.3, 2), anywhere[2], side * random.uniform(0.5, 1)),
            anywhere,
        ][random.integers(5)]
    boxes = corrected(boxes, slips)
    if random.random() < 0.7:
        boxes[-1, :2] = random.uniform(0, len(scene.picture), 2)
        boxes[-1, 2:] = random.uniform(0, np.pi), random.uniform(16, 60)
    boxes[:, :2] = boxes[:, :2].clip(0, len(scene.picture))
    return boxes


def _box_answers(scene: Scene, boxes: Array) -> Array:
    middles = scene.boxes[:, 0] + 1j * scene.boxes[:, 1]
    ways = middles - (boxes[:, 0] + 1j * boxes[:, 1])[:, None]
    nearest = np.abs(ways).argmin(1)
    true, ends = scene.boxes[nearest], scene.ends[nearest]
    way = ways[np.arange(len(boxes)), nearest] / (boxes[:, 3] * np.exp(1j * boxes[:, 2]))
    turn = true[:, 2] - boxes[:, 2]
    ends = np.where(np.cos(turn)[:, None] < 0, ends[:, ::-1], ends)
    turn, growth = (turn + np.pi / 2) % np.pi - np.pi / 2, np.log(true[:, 3] / boxes[:, 3])
    error = np.max([abs(way), abs(turn), abs(growth)], axis=0)
    # Past the picture's edge, an end cannot be read.
    reach = (
        np.abs([np.cos(true[:, 2]), np.sin(true[:, 2])]).T * 0.5 * true[:, 3:] + 0.3 * true[:, 3:]
    )
    is_cut = ((true[:, :2] < reach) | (true[:, :2] > len(scene.picture) - reach)).any(1)
    is_tile = np.where((error < 0.33) & ~is_cut, 1, np.where(error < 0.45, NO_ANSWER, 0))
    is_tile[ends[:, 0] == FACE_DOWN] = 0
    return np.column_stack([is_tile, ends, way.real, way.imag, turn, growth]).astype(np.float32)
