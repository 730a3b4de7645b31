"""`worksheet`: grouping puzzles to print."""

import json
import os
import secrets
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import open_to_read, write_whole
from collecting_dominoes.messages import say

_LONGEST_WORKSHEET = 1024 * 1024
_MARK = b'<section class="page ink tasks first">'
"""Every release's worksheet has this."""


def worksheet(
    level: Annotated[int, Option(metavar="1-4", help="How hard.")] = 1,
    land: Annotated[
        str | None, Option(metavar="ID", help="A land of the journey, in place of a level.")
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many puzzles.")] = 10,
    seed: Annotated[int | None, Option(metavar="S", help="Get the same puzzles again.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the HTML here.")] = None,
    language: Annotated[str, Option(metavar="CODE", help="en, es, fr or de.")] = "en",
    force: Annotated[bool, Option("--force", help="Replace FILE, whatever it holds.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the puzzles as JSON.")] = False,
) -> None:
    """Make printable puzzles, with an answer page.

    Example: collecting-dominoes worksheet --level 2 --seed 7 --out puzzles.html
    """
    from collecting_dominoes.learn.challenges.classes import puzzles_from
    from collecting_dominoes.learn.journey.lands import shows_cost
    from collecting_dominoes.learn.puzzles import puzzle_view
    from collecting_dominoes.paper import printables

    seed = secrets.randbelow(100_000) if seed is None else seed
    source = land or level
    hands = puzzles_from(source, seed, count)
    title = printables.edition(printables.check_language(language), source, seed)
    html = printables.worksheet(language, title, hands, shows_cost=shows_cost(source))
    if not out and not as_json and sys.stdout.isatty():  # A screenful of HTML helps nobody.
        out = Path(f"worksheet-{language}-{source}-{seed}-{count}.html")
    if out:
        if not force:
            _check_replaceable(out)
        write_whole(out, html)
        print(say("worksheet.written", file=out), file=sys.stderr)
    if as_json:
        print(json.dumps({"puzzles": list(map(puzzle_view, hands))}))
    elif not out:
        sys.stdout.buffer.write(html.encode())


def _check_replaceable(file: Path) -> None:
    if os.path.isfile(file):  # noqa: PTH113 (`Path.is_file` raises where it may not look)
        with open_to_read(file) as stream:
            text = stream.read(_LONGEST_WORKSHEET)
        if text and not (text.startswith(b"<!doctype html>") and _MARK in text):
            raise DominoError("not_a_worksheet", file=file)
