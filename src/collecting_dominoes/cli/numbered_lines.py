"""A list of hands may be numbered, and `10.` must not be taken for the tile 1-0."""

import re
import sys
from contextlib import suppress

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Tile, parse_tiles

_NUMBER = re.compile(r"\s*(?:#\s?[0-9]+[.):]?|\(?[0-9]+\)|[0-9]+[.:](?=\s)|[0-9]{2,}(?:[.:]| -))")


class NumberedLines:
    """Reads a file's lines in order: a number that follows on from the last is no tile."""

    def __init__(self) -> None:
        self._last: int | None = None

    def hand(self, text: str, line: int) -> tuple[Tile, ...]:
        if not (match := _NUMBER.match(text)) or not (rest := text[match.end() :]).strip():
            return parse_tiles(text)
        label, digits = match[0].strip(), re.sub(r"\D", "", match[0])[:9]
        if int(digits) - 1 != self._last and (whole := _tiles_if_any(text)):
            # In `6: 4` the number is half of a tile, and in `(64) (33)` each is written alike.
            if len(digits) == 1 or re.search(r"(?<!\d)\d\d(?!\d)", rest):
                return whole
            raise DominoError("number_or_tile", text=label, tile=whole[0])
        if self._last is None:
            print(say("passed.line_numbers", line=line, text=label), file=sys.stderr)
        self._last = int(digits)
        return parse_tiles(rest)


def _tiles_if_any(text: str) -> tuple[Tile, ...]:
    with suppress(DominoError):
        return parse_tiles(text)
    return ()
