"""One cell of a sheet: plain points, or a hand."""

import re
from decimal import Decimal

from collecting_dominoes.errors import DominoError
from collecting_dominoes.match.fields import Model, WrittenLanes, read_lanes, write_lanes
from collecting_dominoes.rules import best_score, parse_tiles, score_grouping
from collecting_dominoes.rules.itemised import written
from collecting_dominoes.rules.notation import normalised

MOST_POINTS = 9999

_NUMBER = re.compile(
    r"'?(?P<sign>[-+]?) ?(?P<digits>[0-9]+(?:[.,'’][0-9]+| [0-9]{3})*)(?P<power>e\+0?[0-3])?\.?"
    r"(?: ?(?:pts?|points?|puntos?|punkte?)\.?)?",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2}(?:[.,'’ ][0-9]{3})+)(?:[.,]00?)?")
_SUM = re.compile(r"\d\d ?(?:[-+*/×:|]|x ?\d|[.)] ?\d\W\d|\.\d)|[-+*/×:|] ?\d\d|^\*|\*$")
_ONE_NUMBER = re.compile(r"[^\w\[]*\d\d[\W_]*|[^(]+\(\d\d\)\W*|\(\d\d\)[^(]+")
_MARKED_NUMBER = re.compile(r"[^\w\[]*(?![0-6]{2}\D)\d+[^\w\]]+")
"""Like (5) or 18-, which is how some spreadsheets show a loss, and which could not be a tile."""


class Cell(Model):
    points: int
    tiles: tuple[str, ...] = ()
    groups: WrittenLanes | None = None
    """How the player grouped the tiles, if that is known."""
    at_best: bool = True

    def __str__(self) -> str:
        """What `read_cell` reads back."""
        if not self.tiles:
            return str(self.points)
        return self.hand if self.at_best else f"{self.hand} = {self.points}"

    @property
    def hand(self) -> str:
        """A spreadsheet would take a lone 6-4 for a date, so that is written [6|4]."""
        text = " ".join(self.tiles)
        return f"[{text.replace('-', '|')}]" if len(self.tiles) == 1 else text


def read_cell(text: str, groups: WrittenLanes | None = None) -> Cell | None:
    """`36` is points, `5-5 5-3` a hand at its best, and `5-5 5-3 = -6` a hand as it was scored."""
    text = tidy(text)
    if text in ("", "-"):
        return None
    if is_number(text):
        return Cell(points=read_points(text))
    hand_text, _, claim = text.partition("=")
    hand = () if _MARKED_NUMBER.fullmatch(text) else parse_tiles(hand_text)
    if not hand:
        raise DominoError("not_points", text=text)
    # As tiles, 12+24 would be 2-1 and 4-2, and (12) would be 2-1.
    if _SUM.search(hand_text) or _ONE_NUMBER.fullmatch(hand_text.strip()):
        raise DominoError("points_or_tiles", text=text, tiles=" ".join(written(hand)))
    best = points = best_score(hand)
    if groups is not None:
        lanes = read_lanes(groups)
        points, groups = score_grouping(hand, lanes).score, write_lanes(lanes)
    elif "=" in text:
        points = read_points(claim.strip())
    if points > best:
        raise DominoError("above_best", points=points, best=best)
    return Cell(points=points, tiles=tuple(written(hand)), groups=groups, at_best=points == best)


def tidy(text: str) -> str:
    if text.isascii() and "=" not in text:
        return text.strip()
    text = normalised(text).strip()
    return re.sub(r'^="(.*)"$', r"\1", text)  # How a spreadsheet is told to keep text as it is.


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None and text.count(",") < 3


def read_points(text: str) -> int:
    points = [number for number in whole_numbers(text) if abs(number) <= MOST_POINTS]
    if len(points) != 1:
        raise DominoError("not_points", text=text)
    return points[0]


def whole_numbers(text: str) -> set[int]:
    """Each whole number that `text` could be. `1,000` is one in Paris and a thousand in London."""
    number = _NUMBER.fullmatch(text)
    if not number or len(text) > 30:
        return set()
    readings = set()
    if re.fullmatch(r"[0-9]+(?:[.,][0-9]+)?", number["digits"]):
        decimal = Decimal(number["digits"].replace(",", ".") + (number["power"] or ""))
        if decimal == int(decimal):
            readings.add(int(decimal))
    if not number["power"] and (grouped := _THOUSANDS.fullmatch(number["digits"])):
        readings.add(int(re.sub(r"\D", "", grouped[1])))
    return {-reading if number["sign"] == "-" else reading for reading in readings}
