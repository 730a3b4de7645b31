"""`replay`: a saved game, move by move."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from collecting_dominoes.cli.files import read_import


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A record, from `play` or the page.")],
) -> None:
    """Step through a saved game.

    Through a pipe, it prints every move without waiting.

    Example: collecting-dominoes replay game.json
    """
    from collecting_dominoes.cli.terminal.replaying import step_through
    from collecting_dominoes.cli.terminal.screen import Screen
    from collecting_dominoes.match import read_record

    step_through(Screen(), read_record(read_import(file)).resumed())
