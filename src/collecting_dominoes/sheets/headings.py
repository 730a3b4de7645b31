"""The words that head a sheet's rows and columns, and the quoting of names that look like them.

They are only hints: what a row or column holds decides what it is.
"""

import re

from collecting_dominoes.messages import languages, say
from collecting_dominoes.sheets.cells import tidy

_ROUND = re.compile(
    r"(rounds?|rnd|rd|games?|hands?|rondas?|manches?|runden?)"
    r"[ _-]?(no|nr|number|#)?[.:]?|#|n[or]\.",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"((grand|final|sub) ?)?(totals?|totales|totaux|sums?|suma|somme|summe|gesamt)"
    r"( scores?| points)? ?[.:]?",
    re.IGNORECASE,
)
_NOTES = re.compile(r"(notes?|remarks?|comments?|date):?", re.IGNORECASE)
_FORMULA_STARTS = tuple("=+-@")


def is_round_heading(text: str) -> bool:
    return _ROUND.fullmatch(tidy(text)) is not None


def is_total_heading(text: str) -> bool:
    return _TOTAL.fullmatch(tidy(text)) is not None


def is_seat_wording(wording: str) -> bool:
    """Whether this and a number are what the page calls a player who has no name."""
    return any(
        wording == say("setup.seat", code, number="").strip().casefold() for code in languages()
    )


def mentions_total(text: str) -> bool:
    return any(map(is_total_heading, re.findall(r"[^\W\d_]+", text)))


def is_total_or_notes(text: str) -> bool:
    """Whether this heads a column that is no player's: each round's sum, or notes."""
    return is_total_heading(text) or _NOTES.fullmatch(tidy(text)) is not None


def quoted_name(name: str) -> str:
    """A leading apostrophe tells a spreadsheet, and us, that a cell is only text."""
    return f"'{name}" if _needs_quoting(name) else name


def unquoted_name(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_quoting(text[1:]) else text


def _needs_quoting(name: str) -> bool:
    bare = name.lstrip("'")
    if bare and not tidy(bare):
        return True
    return tidy(bare[:1]).startswith(_FORMULA_STARTS) or is_total_or_notes(bare)
