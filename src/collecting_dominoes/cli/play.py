"""`play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from collecting_dominoes.errors import DominoError


def play(
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="With --resume: the game to go on with.")
    ] = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="Two to four names. easy, medium and expert are computers."),
    ] = None,
    rounds: Annotated[int | None, Option(min=1, max=100, metavar="N", help="How many.")] = None,
    seed: Annotated[int | None, Option(metavar="S", help="Get the same deals again.")] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with FILE, or the last unfinished game.")
    ] = False,
) -> None:
    """Play in the terminal.

    Every move is saved, so you can stop with Ctrl-C at any time.

    Example: collecting-dominoes play --seats Ann,Bo,medium --rounds 3
    """
    from collecting_dominoes.cli.terminal import saves
    from collecting_dominoes.cli.terminal.playing import Playing, seated
    from collecting_dominoes.cli.terminal.screen import Screen

    if (resume and (seats or rounds)) or (file and not resume):
        raise DominoError("resume_or_new")
    if resume:
        file = file or saves.last_unfinished()
        table = saves.load(file)
    else:
        file = saves.new_file()
        table = seated("Fox,easy" if seats is None else seats, rounds or 1)
    Playing(Screen(), table, file, seed).run()
