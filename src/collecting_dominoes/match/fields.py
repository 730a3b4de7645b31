"""Types and checks for input: names, lanes, file formats."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictStr

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import SUITS, Lanes, Tile, parse_tile

LONGEST_NAME = 40

WrittenLanes = dict[str, list[str]]
"""Lanes as JSON holds them: `{"6": ["6-6", "6-1"]}`."""

_SUIT_KEYS = {str(suit): suit for suit in SUITS}
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Model(BaseModel):
    """A frozen value that refuses fields it does not know, so that a typo is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def check_name(text: str) -> str:
    """A name is one short line, with no control characters."""
    name = unicodedata.normalize("NFC", text.strip())
    if len(name) > LONGEST_NAME:
        raise DominoError("name_too_long", name=name, limit=LONGEST_NAME)
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        if is_control or character in _DIRECTION_OVERRIDES:
            raise DominoError("name_not_text", name=name)
    return name


Name = Annotated[StrictStr, AfterValidator(check_name)]


def read_lanes(written: WrittenLanes) -> dict[int, tuple[Tile, ...]]:
    if unknown := written.keys() - _SUIT_KEYS:
        raise DominoError("no_such_suit", suit=min(unknown))
    return {_SUIT_KEYS[suit]: tuple(map(parse_tile, tiles)) for suit, tiles in written.items()}


def write_lanes(lanes: Lanes) -> WrittenLanes:
    return {str(suit): list(map(str, tiles)) for suit, tiles in lanes.items()}


def check_format(data: object, name: str, newest: int, *, if_not: str) -> None:
    """Each of our files begins by saying what it is, and in which version."""
    if not isinstance(data, dict) or data.get("format") != name:
        raise DominoError(if_not)
    if type(version := data.get("version")) is int and version > newest:
        raise DominoError("newer_format", version=version)


def malformed(problems: Sequence[Mapping[str, Any]]) -> DominoError:
    """Our error for the first problem that pydantic found."""
    problem = problems[0]
    if problem["type"] == "json_invalid":
        return DominoError("not_json", problem=problem.get("ctx", {}).get("error", ""))
    field = ".".join(str(part) for part in problem["loc"] if part != "body") or "body"
    return DominoError("malformed", field=field, problem=ValueError(problem["msg"]))
