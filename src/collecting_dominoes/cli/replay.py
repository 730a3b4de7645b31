"""`replay`: a saved game, move by move."""

from pathlib import Path
from typing import Annotated

from typer import Argument


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A record, from `play` or the page.")],
) -> None:
    """Step through a saved game.

    Through a pipe, it prints every move without waiting.

    Example: collecting-dominoes replay game.json
    """
    from collecting_dominoes.cli.terminal import saves
    from collecting_dominoes.cli.terminal.replay import step_through
    from collecting_dominoes.cli.terminal.screen import Screen

    step_through(Screen(), saves.load(file))
