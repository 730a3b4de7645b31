"""Reading tiles as people write them: `6-4`, `[6|4]`, `64`, `six-four`, `double three`...

The text is cut into ends, and the ends are paired in order. A pair is accepted only if its ends are
written closer to each other than to their neighbours, so `6 4, 3 3` is read and `6 4 3 3` is not.
"""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from collecting_dominoes.errors import DominoError, located
from collecting_dominoes.rules.tiles import ALL_TILES, Tile, distinct_tiles
from collecting_dominoes.rules.words import AND_WORDS, DOUBLE_WORDS, END_WORDS, MONTHS


class _Gap(IntEnum):
    """What lies between two ends, the closest first."""

    NOTHING = 0  # 64
    DASH = 1  # 6-4
    BAR = 2  # 6|4, 6:4, 6/4
    SPACED_DASH = 3  # 6 - 4
    SPACED_BAR = 4  # 6 | 4
    COMMA = 5  # 6,4
    SPACE = 6  # 6 4
    SPACED_COMMA = 7  # 6, 4
    SEPARATOR = 8  # a bracket, a semicolon, "and", or the edge of the line


class _End(NamedTuple):
    pips: int
    start: int
    stop: int
    gap_before: _Gap


_TILE_BY_TEXT = {str(tile): tile for tile in ALL_TILES}
_BARS = set("|:/\\._x×*·")
_SEPARATORS = set("[](){}<>;&+'\"`‘’“”•、")
_WORD = re.compile(r"[0-9]+|[^\W\d_]+|\S")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")
_DOMINO_CHARACTERS = re.compile("[\U0001f031-\U0001f061\U0001f063-\U0001f093]")
_DATE = re.compile(
    rf"\b\d{{1,2}}(?:[-/ ]|\. ?)(?:{MONTHS})[^\W\d]*|\b(?:{MONTHS})[^\W\d]*\.?[-/ ]\d{{1,4}}\b"
    r"|\b\d{1,2}([-/.])\d{1,2}\1(?:(?:19|20)\d\d|[1-9]\d)\b|\b(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?\b",
    re.IGNORECASE,
)


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """The tiles in `text`, in the order written. What cannot be read raises a `DominoError`."""
    try:
        return _read_lines(text)
    except DominoError as error:
        raise error.about("text") from None


def _read_lines(text: str) -> tuple[Tile, ...]:
    if not isinstance(text, str):
        raise DominoError("not_a_tile", text=repr(text))
    if all(word in _TILE_BY_TEXT for word in text.split(" ")):  # The usual form, read quickly.
        return distinct_tiles(_TILE_BY_TEXT[word] for word in text.split(" "))
    lines = text.rstrip().splitlines()
    tiles: tuple[Tile, ...] = ()
    for number, line in enumerate(lines, start=1):
        with located(line=number) if len(lines) > 1 else located():
            spelled = _DOMINO_CHARACTERS.sub(_spell_domino, normalised(line))
            tiles = distinct_tiles((*tiles, *_read_line(spelled)))
    return tiles


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise DominoError("not_a_tile", text=text)
    return tiles[0]


def normalised(text: str) -> str:
    """Without invisible characters, and with the plain form of each digit, space and dash."""
    return _DASHES.sub("-", unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)))


def _spell_domino(match: re.Match[str]) -> str:
    """Unicode has 49 dominoes lying down and then, 50 places on, the same standing up."""
    return "[{}|{}]".format(*divmod((ord(match[0]) - 0x1F031) % 50, 7))


def _read_line(line: str) -> Iterator[Tile]:
    if date := _DATE.search(line):
        raise DominoError("tiles_became_dates", text=date[0])
    ends = list(_ends(line))
    gaps = [end.gap_before for end in ends] + [_Gap.SEPARATOR]
    for at in range(0, len(ends), 2):
        within = gaps[at + 1]
        if within is _Gap.SEPARATOR or not (
            _closer(within, gaps[at]) and _closer(within, gaps[at + 2])
        ):
            raise _unpaired(line, ends, at)
        yield Tile(ends[at].pips, ends[at + 1].pips)


def _closer(within: _Gap, beside: _Gap) -> bool:
    return within < beside or (within, beside) == (_Gap.SPACE, _Gap.COMMA)


def _unpaired(line: str, ends: list[_End], at: int) -> DominoError:
    first = last = at
    while ends[first].gap_before < _Gap.COMMA:
        first -= 1
    while last + 1 < len(ends) and ends[last + 1].gap_before < _Gap.COMMA:
        last += 1
    code = {1: "half_a_tile", 3: "three_ends"}.get(last - first + 1, "not_a_tile")
    return DominoError(code, text=line[ends[first].start : ends[last].stop])


def _ends(line: str) -> Iterator[_End]:
    if too_big := re.search(r"(?<!\d)(?:\d\d[-|:/]\d|\d[-|:/]\d\d|\d\d[-:]\d\d)(?![-|:/\d])", line):
        raise DominoError("not_in_set", tile=too_big[0])
    previous_stop = 0
    double: re.Match[str] | None = None
    for word in _WORD.finditer(line):
        text = word[0].casefold()
        if text in DOUBLE_WORDS and not double:
            double = word
        elif pips := _pips(line, word, doubled=double is not None):
            start = (double or word).start()
            gap = _gap(line[previous_stop:start]) if previous_stop else _Gap.SEPARATOR
            for end in pips:
                yield _End(end, start, word.end(), gap)
                gap = _Gap.NOTHING
            previous_stop, double = word.end(), None
        elif text != "-" and (double or text not in _BARS | _SEPARATORS | AND_WORDS | {","}):
            raise DominoError("not_a_tile", text=_around(line, double or word))
    if double or (not previous_stop and line.strip(" \t[](){},;")):
        raise DominoError("not_a_tile", text=double[0] if double else line.strip())


def _pips(line: str, word: re.Match[str], *, doubled: bool) -> list[int]:
    """The ends that one word stands for: none if it is punctuation."""
    text = word[0].casefold()
    if text in END_WORDS:
        pips = [END_WORDS[text]]
    elif text.isascii() and text.isdigit():
        negative = word.start() == 1 and line[0] == "-"
        if negative or len(text) > (1 if doubled else 3):
            raise DominoError("not_a_tile", text=_around(line, word))
        pips = [int(digit) for digit in text]
    else:
        return []
    return pips * 2 if doubled else pips


def _gap(text: str) -> _Gap:
    marks = text.strip().casefold()
    if not text:
        return _Gap.NOTHING
    if not marks:
        return _Gap.SPACE if text == " " else _Gap.SPACED_COMMA
    spaced = len(marks) < len(text)
    if marks == "," or (marks == "." and spaced):
        return _Gap.SPACED_COMMA if spaced else _Gap.COMMA
    if marks in ("-", "--"):
        return _Gap.SPACED_DASH if spaced else _Gap.DASH
    if marks in _BARS:
        return _Gap.SPACED_BAR if spaced else _Gap.BAR
    return _Gap.SEPARATOR


def _around(line: str, word: re.Match[str]) -> str:
    """The word with whatever is written onto it, to quote in an error."""
    before = re.split(r"[\s,;]", line[: word.start()])[-1]
    return before + re.split(r"[\s,;]", line[word.start() :])[0]
