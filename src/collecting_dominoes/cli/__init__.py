"""The command line: one module a command.

A command imports what it needs when it runs, so that a quick one never waits for the server.

The commands are public. Their Python is private.
"""

import sys
from typing import Annotated

import typer

from collecting_dominoes.cli import backup, play, replay, score, serve, sheet, simulate, worksheet
from collecting_dominoes.cli.streams import checked_output, configure_streams
from collecting_dominoes.errors import DominoError
from collecting_dominoes.version import __version__

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    backup.backup,
    play.play,
    score.score,
    sheet.sheet,
    replay.replay,
    simulate.simulate,
    worksheet.worksheet,
):
    app.command(cls=play.PlayCommand if command is play.play else None)(command)


@app.callback(invoke_without_command=True)
def _without_a_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Collecting Dominoes. With no command, opens the game in your browser.

    Example: collecting-dominoes score 5-5 5-3 5-2
    """
    if version:
        print("collecting-dominoes", __version__)
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    configure_streams()
    try:
        with checked_output():
            app(prog_name="collecting-dominoes")
    except DominoError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
