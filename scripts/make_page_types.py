"""Writes the page's types from Python's. To give the page a new one, add it to `SENT`."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from collecting_dominoes.api.about import About
from collecting_dominoes.app.classroom.overview import Overview
from collecting_dominoes.app.players.service import RosterView
from collecting_dominoes.app.rooms.stored import GameSummary
from collecting_dominoes.app.rooms.views import Admission, RoomView
from collecting_dominoes.app.sheets.binder import SheetView
from collecting_dominoes.app.sheets.scoring import ScoredHand
from collecting_dominoes.app.sheets.service import SheetSummary
from collecting_dominoes.app.together.lobbies import Offer
from collecting_dominoes.app.together.stand_ins import Seating
from collecting_dominoes.learn.challenges.views import ChallengeView
from collecting_dominoes.learn.hints import Hint
from collecting_dominoes.learn.journey.stops import JourneyView
from collecting_dominoes.learn.puzzles import PuzzleView
from collecting_dominoes.learn.review import Review
from collecting_dominoes.match.fields import WrittenLanes
from collecting_dominoes.match.replay import ReplayView
from collecting_dominoes.match.views import EventView
from collecting_dominoes.sheets.preview import Preview

FILE = Path(__file__).parents[1] / "src" / "collecting_dominoes" / "page" / "types.d.ts"
HEADING = "// What Python sends. `python scripts/make_page_types.py` writes this file.\n"

SENT = (
    About,
    Admission,
    ChallengeView,
    GameSummary,
    Hint,
    JourneyView,
    Offer,
    Overview,
    Preview,
    PuzzleView,
    ReplayView,
    Review,
    RoomView,
    RosterView,
    ScoredHand,
    Seating,
    SheetSummary,
    SheetView,
)
"""The types that these hold come with them."""

NAMES: dict[Any, str] = {RoomView: "View", EventView: "TableEvent", WrittenLanes: "WrittenLanes"}
"""Any other class is called by its own name, less "View"."""

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    """TypeScript for some Python types, as their values are once they have been through JSON."""

    def __init__(self, *hints: Any) -> None:
        self._hints: dict[str, Any] = {}
        self._bodies: dict[str, str] = {}
        for hint in hints:
            self._mention(hint)

    def __str__(self) -> str:
        types = (f"export type {name} = {body};\n" for name, body in sorted(self._bodies.items()))
        return "\n".join((HEADING, *types))

    def _mention(self, hint: Any) -> str:
        if hint not in NAMES and not _has_fields(hint):
            return self._spell(hint)
        name: str = NAMES.get(hint) or hint.__name__.removesuffix("View")
        if name not in self._hints:
            self._hints[name] = hint
            self._bodies[name] = self._fields(hint) if _has_fields(hint) else self._spell(hint)
        elif self._hints[name] != hint:
            raise TypeError(f"Two types are called {name}. Give one another name in NAMES.")
        return name

    def _fields(self, hint: Any) -> str:
        hints, optional = get_type_hints(hint), getattr(hint, "__optional_keys__", ())
        lines = (
            f"  {field}{'?' * (field in optional)}: {self._mention(hints[field])};\n"
            for field in (hints if is_typeddict(hint) else hint.model_fields)
        )
        return "{\n" + "".join(lines) + "}"

    def _spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in PLAIN:
            return PLAIN[hint]
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._mention, parts))
        if origin is dict:
            return f"Record<string, {self._mention(parts[1])}>"
        if origin is list or (origin is tuple and parts[1:] == (...,)):
            item = self._mention(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        raise TypeError(f"The page has no type for {hint}.")


def _has_fields(hint: Any) -> bool:
    return is_typeddict(hint) or (isinstance(hint, type) and issubclass(hint, BaseModel))


if __name__ == "__main__":
    FILE.write_text(str(Declarations(*SENT)), encoding="utf-8", newline="\n")
