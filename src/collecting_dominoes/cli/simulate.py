"""`simulate`: bots against bots."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from collecting_dominoes.messages import say

if TYPE_CHECKING:
    from collecting_dominoes.simulation import Results


def simulate(
    bots: Annotated[
        str,
        Option(
            metavar="A,B", help="Two to four of random, keeper, easy, medium, expert, module:Class."
        ),
    ],
    games: Annotated[int, Option(min=1, metavar="N", help="How many to play.")] = 1000,
    seed: Annotated[int | None, Option(metavar="S", help="Get the same result again.")] = None,
    paired: Annotated[bool, Option("--paired", help="Play each deal from every seat.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, rotating the seats.

    Example: collecting-dominoes simulate --bots medium,keeper --games 100000
    """
    from rich.console import Console
    from rich.progress import Progress

    from collecting_dominoes import simulation

    names = [name.strip() if ":" in name else name.strip().lower() for name in bots.split(",")]
    if any(":" in name for name in names):
        sys.path.insert(0, str(Path.cwd()))
    errors = Console(stderr=True)
    bar = Progress(
        console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal
    )
    with bar:
        task = bar.add_task(say("simulate.playing"), total=games)

        def show(played: int) -> None:
            bar.update(task, completed=played, refresh=True)

        results = simulation.simulate(names, games, seed, paired=paired, progress=show)
    if as_json:
        print(json.dumps(asdict(results)))
    else:
        _draw(results)


def _draw(results: "Results") -> None:
    from collecting_dominoes.cli.terminal.screen import Screen

    screen = Screen()
    screen.line(say("simulate.played", games=results.games, decisions=results.decisions))
    screen.line()
    bots = [
        (r.bot, f"{r.win_share:.1%}", "{:.1%} to {:.1%}".format(*r.interval), f"{r.mean_score:.1f}")
        for r in results.results
    ]
    screen.columns(say("simulate.by_bot").split("|"), bots)
    screen.line()
    seats = enumerate(results.seats, start=1)
    rows = [(str(n), f"{seat.win_share:.1%}", f"{seat.mean_score:.1f}") for n, seat in seats]
    screen.columns(say("simulate.by_seat").split("|"), rows)
