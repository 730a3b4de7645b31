"""Fits a network with PyTorch, and gives its weights in the form that numpy runs."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from collecting_dominoes.vision.networks import NETWORKS, Array
from training.examples import NO_ANSWER

REPORT_EVERY = 500


def fit(
    name: str, batch: Callable[[], tuple[Array, Array]], steps: int, seed: int
) -> dict[str, Array]:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    network = _network(name).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps, pct_start=0.1
    )
    losses = []
    for step in range(1, steps + 1):
        pictures, wanted = map(torch.from_numpy, batch())
        with torch.autocast("cpu", torch.bfloat16):
            features = network[:-1](pictures.permute(0, 3, 1, 2))
        given = network[-1](features.float()).permute(0, 2, 3, 1).flatten(0, 2)
        parts = _LOSSES[name](given, wanted.flatten(0, -2))
        optimiser.zero_grad()
        torch.stack(parts).sum().backward()
        optimiser.step()
        schedule.step()
        losses.append([part.item() for part in parts])
        if step % REPORT_EVERY == 0:
            print(name, step, np.mean(losses[-REPORT_EVERY:], axis=0).round(4), flush=True)
    return _exported(name, network.eval())


def _network(name: str) -> Any:
    blocks: list[Any] = []
    channels = 3
    for layer in NETWORKS[name]:
        shape = layer.kernel, layer.stride, layer.padding, layer.dilation
        is_last = len(blocks) + 1 == len(NETWORKS[name])
        convolution = nn.Conv2d(channels, layer.channels, *shape, bias=is_last)
        rest = [] if is_last else [nn.BatchNorm2d(layer.channels), nn.ReLU(inplace=True)]
        blocks.append(nn.Sequential(convolution, *rest))
        channels = layer.channels
    return nn.Sequential(*blocks)


def _exported(name: str, network: Any) -> dict[str, Array]:
    weights = {}
    for at, block in enumerate(network):
        layer = fuse_conv_bn_eval(block[0], block[1]) if len(block) > 1 else block[0]
        rows = layer.weight.permute(0, 2, 3, 1).flatten(1)
        weights[f"{name}.{at}.weights"] = rows.detach().half().numpy()
        weights[f"{name}.{at}.bias"] = layer.bias.detach().half().numpy()
    return weights


def _is_tile_loss(given: Any, wanted: Any) -> Any:
    known = wanted[:, 0] != NO_ANSWER
    loss = functional.binary_cross_entropy_with_logits(
        given[known, 0], wanted[known, 0], reduction="sum"
    )
    return loss / (wanted[:, 0] == 1).sum()


def _finder_loss(given: Any, wanted: Any) -> list[Any]:
    tiles = wanted[:, 0] == 1
    return [
        _is_tile_loss(given, wanted),
        5 * functional.smooth_l1_loss(given[tiles, 1:], wanted[tiles, 1:], beta=0.1),
    ]


def _reader_loss(given: Any, wanted: Any) -> list[Any]:
    tiles = wanted[:, 0] == 1
    ends = functional.cross_entropy(
        given[tiles, 1:15].reshape(-1, 7), wanted[tiles, 1:3].flatten().long()
    )
    correction = functional.smooth_l1_loss(given[tiles, 15:], wanted[tiles, 3:], beta=0.03)
    return [_is_tile_loss(given, wanted), 2 * ends, 6 * correction]


_LOSSES = {"finder": _finder_loss, "reader": _reader_loss}
