"""`score`: the best grouping of a hand, of each hand in a file, or of a photograph."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from collecting_dominoes.cli.files import opened
from collecting_dominoes.cli.numbered_lines import NumberedLines
from collecting_dominoes.errors import DominoError, located
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Grouping, best_grouping, parse_tiles
from collecting_dominoes.rules.itemised import itemise, written
from collecting_dominoes.text import read_lines

LONGEST_LINE = 10_000


def score(
    tiles: Annotated[list[str] | None, Argument(metavar="TILES", help="One hand.")] = None,
    file: Annotated[
        Path | None, Option(metavar="F", help="A hand a line. - is the standard input.")
    ] = None,
    photo: Annotated[Path | None, Option(metavar="FILE", help="A photograph of one hand.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a hand.")] = False,
) -> None:
    """Find the best grouping of a hand.

    Example: collecting-dominoes score 5-5 5-3 5-2 3-3 3-1 3-0
    """
    given = [each for each in (tiles, file, photo) if each]
    if len(given) > 1 or (not given and sys.stdin.isatty()):
        raise DominoError("tiles_or_file")
    if photo:
        _score_photo(photo, as_json=as_json)
        return
    show = _print_json if as_json else _drawer()
    if tiles:
        # Quotes that kept "6 4" together in the shell must go on keeping it together.
        gap = ", " if any(" " in argument for argument in tiles) else " "
        show(best_grouping(parse_tiles(gap.join(tiles))))
    elif not _score_file(file or Path("-"), show):
        raise Exit(2)


def _score_photo(path: Path, *, as_json: bool) -> None:
    from collecting_dominoes.vision import read_tiles

    with opened(path) as file:
        found = read_tiles(file)
    if not found:
        raise DominoError("no_tiles_in_photo")
    tiles = [each.tile for each in found]
    unsure = written(each.tile for each in found if each.is_unsure)
    if as_json:
        print(
            json.dumps({**itemise(best_grouping(tiles)), "tiles": written(tiles), "unsure": unsure})
        )
        return
    _drawer()(best_grouping(tiles))
    print(say("photo.found", count=len(tiles)))
    if unsure:
        print(say("photo.check_these", tiles=" ".join(unsure)))


def _score_file(path: Path, show: Callable[[Grouping], None]) -> bool:
    """Whether every line could be read."""
    all_read, lines = True, NumberedLines()
    with opened(path) as file:
        for number, line in enumerate(read_lines(file, LONGEST_LINE), start=1):
            try:
                with located(line=number):
                    if len(line) > LONGEST_LINE:
                        raise DominoError("line_too_long", text=line)
                    if hand := lines.hand(line.strip("\x1a\n").replace('""', ""), number):
                        show(best_grouping(hand))
            except DominoError as error:
                print(error, file=sys.stderr)
                all_read = False
    return all_read


def _print_json(grouping: Grouping) -> None:
    print(json.dumps(itemise(grouping)), flush=True)


def _drawer() -> Callable[[Grouping], None]:
    from collecting_dominoes.cli.terminal.screen import Screen

    return Screen().grouping
