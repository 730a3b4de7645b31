"""The expert's share of wins on paired deals, and its time for a decision: `make strength`."""

import time
from statistics import fmean, quantiles

from benchmarks.report import Report
from collecting_dominoes import Game
from collecting_dominoes.bots import make_bot
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.simulation import simulate

GAMES = 12_000
SEED = 2027
"""Not a seed that the expert's settings were chosen on."""

LEAST_AGAINST_KEEPERS = {2: 52.5, 3: 36.0, 4: 28.0}


def thinking_ms() -> list[float]:
    times = []
    for seed in range(120):
        game = Game.deal(2 + seed % 3, seed)
        expert, rival = make_bot("expert", seed), make_bot(("easy", "medium")[seed % 2], seed)
        while not game.is_over:
            view, start = game.view(game.to_move), time.perf_counter()
            action = (rival if view.seat else expert).choose(view)
            if view.seat == 0 and len(view.legal_actions) > 1:
                times.append(1000 * (time.perf_counter() - start))
            game = game.apply(action)
    return times[1:]  # The first one loads the search.


def main() -> None:
    report = Report(f"The expert, over {GAMES:,} paired games a line")
    times = thinking_ms()
    report.add("a choice, mean", fmean(times), "ms")
    report.add("a choice, 99% of them", quantiles(times, n=100)[98], "ms", most=20)
    for rival in "keeper", "medium":
        for players in PLAYERS:
            bots = ["expert", *[rival] * (players - 1)]
            expert = simulate(bots, GAMES, SEED, paired=True).results[0]
            least = LEAST_AGAINST_KEEPERS[players] if rival == "keeper" else round(100 / players, 2)
            reach = f"% ±{100 * (expert.interval[1] - expert.win_share):.2f}"
            report.add(
                f"{players} players, against {rival}", 100 * expert.win_share, reach, least=least
            )
    report.finish()


if __name__ == "__main__":
    main()
