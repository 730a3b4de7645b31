"""The options by which `serve` and `play` are given a user's own bots."""

from typing import Annotated

from typer import Option

SECONDS = 5

Bots = Annotated[
    list[str] | None,
    Option("--bot", metavar="NAME=module:Class", help="Offer a bot of your own. May be repeated."),
]
BotSeconds = Annotated[
    int, Option(min=1, max=3600, metavar="N", help="How long such a bot may take over a move.")
]
