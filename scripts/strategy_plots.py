"""Draws the plots of `docs/strategy.md` from simulations: `make plots`."""

from collections.abc import Iterable
from pathlib import Path

from matplotlib import pyplot

from collecting_dominoes import Grouping, Tile
from collecting_dominoes.bots import Bot
from collecting_dominoes.bots.baselines import KeeperBot
from collecting_dominoes.bots.easy import EasyBot, biggest_first
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.simulation import simulate

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED, GAMES = 1, 3600

Bars = dict[str, float]


class HastyGrouper(KeeperBot):
    def group(self, hand: Iterable[Tile]) -> Grouping:
        return biggest_first(hand)


class Picky(EasyBot):
    group = Bot.group


def by_seat(players: int) -> Bars:
    seats = simulate(["keeper"] * players, 1_200_000, SEED).seats
    names = "Starts", "Second", "Third", "Fourth"
    return {name: seat.win_share for name, seat in zip(names, seats, strict=False)}


def by_play(players: int) -> Bars:
    ways: dict[str, str | type[Bot]] = {
        "Keeps only what helps now": Picky,
        "Keeps everything": "keeper",
        "Medium computer": "medium",
        "Expert computer": "expert",
    }
    return {
        name: simulate([bot, *["keeper"] * (players - 1)], GAMES, SEED, paired=True)
        .results[0]
        .win_share
        for name, bot in ways.items()
    }


def by_grouping(players: int) -> Bars:
    bots = [KeeperBot, *[HastyGrouper] * (players - 1)]
    best = simulate(bots, 4 * GAMES, SEED, paired=True).results[0].win_share
    return {"Finds the best grouping": best, "Groups biggest first": (1 - best) / (players - 1)}


def plot(name: str, panels: dict[int, Bars]) -> None:
    rows = max(map(len, panels.values()))
    figure, axes = pyplot.subplots(1, 3, figsize=(9, 0.9 + 0.4 * rows), sharey=True, layout="tight")
    for axis, (players, bars) in zip(axes, panels.items(), strict=True):
        drawn = axis.barh(list(bars), [100 * share for share in bars.values()], color="#1b654e")
        axis.bar_label(drawn, fmt="%.0f%%", padding=3, bbox={"color": "white", "pad": 0})
        axis.axvline(100 / players, color="#c28e12", linestyle="--", zorder=0)
        axis.set(title=f"{players} players", xlim=(0, 80), xticks=[])
        axis.tick_params(length=0)
        axis.spines[["top", "right", "bottom"]].set_visible(False)
    axes[0].invert_yaxis()
    figure.savefig(IMAGES / f"{name}.png", dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    for name, measure in {"seat": by_seat, "play": by_play, "grouping": by_grouping}.items():
        plot(name, {players: measure(players) for players in PLAYERS})
