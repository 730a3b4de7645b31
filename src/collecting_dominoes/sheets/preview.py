"""A file as it was understood, cut down to what a person needs to check that."""

from collections.abc import Collection, Sequence

from typing_extensions import TypedDict

from collecting_dominoes.errors import Error
from collecting_dominoes.messages import Message
from collecting_dominoes.sheets import Grid, Marks, Reading, Role

_FIRST, _LAST, _MOST_ODD = 8, 4, 40
_LONGEST_CELL = 120


class RowOrColumn(TypedDict):
    """A row, by its line number, or a column, from 0."""

    at: int
    role: Role
    left_out: int
    """How many before it are not shown."""


class PreviewPlayer(TypedDict):
    at: int
    name: str


class Preview(TypedDict):
    rows: list[RowOrColumn]
    columns: list[RowOrColumn]
    cells: list[list[str]]
    players: list[PreviewPlayer]
    passed_over: list[Message]
    problem: Error | None
    rounds: int
    totals: list[int] | None
    """None if there is a problem."""


def preview(grid: Grid, marks: Marks, reading: Reading) -> Preview:
    lines = {line.number: line for line in grid}
    filled = {at for line in grid for at, cell in enumerate(line.cells) if cell.strip()}
    problem, sheet = reading.problem, reading.sheet
    in_doubt = [problem.params.get("line")] if problem else []
    rows = _shown(list(lines), reading.rows, {*marks.rows, *in_doubt})
    columns = _shown(sorted({*filled, *_players(reading.columns)}), reading.columns, marks.columns)
    players = zip(_players(reading.columns) or _players(reading.rows), reading.names, strict=False)
    return {
        "rows": rows,
        "columns": columns,
        "cells": [[_short(lines[row["at"]].cell(c["at"])) for c in columns] for row in rows],
        "players": [PreviewPlayer(at=at, name=name) for at, name in players][:_MOST_ODD],
        "passed_over": list(reading.passed_over),
        "problem": problem.as_json() if problem else None,
        "rounds": len(sheet.rounds) if sheet else 0,
        "totals": sheet.totals if sheet else None,
    }


def _players(roles: dict[int, Role]) -> list[int]:
    return sorted(at for at, role in roles.items() if role == "player")


def _shown(
    places: Sequence[int], roles: dict[int, Role], asked: Collection[object]
) -> list[RowOrColumn]:
    """The first and the last, those that are asked for, and those that are not plain rounds."""
    odd = [at for at in places if roles.get(at) != "round"]
    wanted = {*places[:_FIRST], *places[-_LAST:], *odd[:_MOST_ODD], *asked}
    strips: list[RowOrColumn] = []
    left_out = 0
    for at in places:
        if at in wanted or len(places) <= 2 * (_FIRST + _LAST):
            strips.append({"at": at, "role": roles.get(at, "neither"), "left_out": left_out})
            left_out = 0
        else:
            left_out += 1
    return strips


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"
