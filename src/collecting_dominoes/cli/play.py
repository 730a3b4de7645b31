"""`play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from collecting_dominoes.cli.bot_options import SECONDS, Bots, BotSeconds
from collecting_dominoes.errors import DominoError

_JOINED = "--resume="


class PlayCommand(TyperCommand):
    """Also reads `--resume=FILE`. Typer has no optional values, so FILE is really an argument."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        if files := [word.removeprefix(_JOINED) for word in args[:end] if word.startswith(_JOINED)]:
            others = [word for word in args[:end] if not word.startswith(_JOINED)]
            args = ["--resume", *others, "--", *files, *args[end + 1 :]]
        return super().parse_args(ctx, args)


def play(
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="With --resume: the game to go on with.")
    ] = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="Two to four names, of people or computers."),
    ] = None,
    rounds: Annotated[int | None, Option(min=1, max=100, metavar="N", help="How many.")] = None,
    seed: Annotated[int | None, Option(metavar="S", help="Get the same deals again.")] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with FILE, or the last unfinished game.")
    ] = False,
    bots: Bots = None,
    bot_seconds: BotSeconds = SECONDS,
) -> None:
    """Play in the terminal.

    Every move is saved, so you can stop with Ctrl-C at any time.

    These names are computers: easy, medium, expert, random, keeper, and any NAME given with --bot.
    So are the journey's animals, from the weakest:

    \b
    meadow-mouse, pond-duck, forest-hedgehog, beach-crab,
    desert-camel, snow-penguin, sky-dragon

    Example: collecting-dominoes play --seats Ann,Bo,medium --rounds 3
    """
    from collecting_dominoes.bots.own import read_entries
    from collecting_dominoes.cli.terminal import saves
    from collecting_dominoes.cli.terminal.game import TerminalGame
    from collecting_dominoes.cli.terminal.screen import Screen
    from collecting_dominoes.cli.terminal.seating import new_match, with_seated_bots

    if (resume and (seats or rounds)) or (file and not resume):
        raise DominoError("resume_or_new")
    own_bots = read_entries(bots or (), bot_seconds)
    if resume:
        file = file or saves.last_unfinished()
        match = saves.load(file)
    else:
        file = saves.new_file()
        if seats is None:
            seats = ",".join(["Fox", *([bot.name for bot in own_bots] or ["easy"])])
        own_bots = with_seated_bots(seats, own_bots, bot_seconds)
        match = new_match(seats, rounds or 1, own_bots)
    TerminalGame(Screen(), match, file, seed, own_bots).run()
