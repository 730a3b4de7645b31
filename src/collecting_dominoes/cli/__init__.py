"""The command line: one module a command.

A command imports what it needs when it runs, so that a quick one never waits for the server.
"""

import sys

import typer

from collecting_dominoes.cli import serve
from collecting_dominoes.errors import DominoError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)


@app.callback(invoke_without_command=True)
def _without_a_command(context: typer.Context) -> None:
    """Collecting Dominoes. With no command, opens the table in your browser."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    try:
        app(prog_name="collecting-dominoes")
    except DominoError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
