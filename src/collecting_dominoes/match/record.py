"""The record: the one form in which a match is stored, downloaded, resumed and replayed."""

import json
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, ValidationError
from pydantic_core import to_json

from collecting_dominoes.bots.roster import no_such_bot
from collecting_dominoes.errors import DominoError, located
from collecting_dominoes.match.fields import (
    Model,
    WrittenLanes,
    check_format,
    malformed,
    read_lanes,
)
from collecting_dominoes.match.round import Round
from collecting_dominoes.match.seats import MOST_ROUNDS, Options, Seat
from collecting_dominoes.match.state import Match
from collecting_dominoes.rules import Action, parse_tiles

FORMAT = "collecting-dominoes-record"
VERSION = 2
"""It adds `helped`, and a user's own bot. Version 1 is still read."""


class GroupingRecord(Model):
    groups: WrittenLanes
    done: StrictBool
    helped: StrictBool = False


class RoundRecord(Model):
    wall: str
    first: StrictInt
    actions: list[str]
    groupings: list[GroupingRecord]


class Record(Model):
    format: Literal["collecting-dominoes-record"]
    version: Literal[1, 2]
    seats: list[Seat]
    options: Options
    rounds: Annotated[list[RoundRecord], Field(max_length=MOST_ROUNDS)]


def write_record(match: Match, *, for_people: bool = False) -> str:
    """The record as JSON: on one line, or `for_people` laid out to be read."""
    record = as_record(match)
    return _laid_out(record) + "\n" if for_people else json.dumps(record, ensure_ascii=False)


def as_record(match: Match) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "seats": [seat.model_dump() for seat in match.seats],
        "options": match.options.model_dump(),
        "rounds": [played.as_record() for played in match.rounds],
    }


def write_parts(match: Match) -> tuple[str, str]:
    """The record with only its latest round, and the rounds before, which no move changes."""
    record = as_record(replace(match, rounds=match.rounds[-1:]))
    return to_json(record).decode(), ",".join(played.as_json for played in match.rounds[:-1])


def read_parts(text: str, past: str) -> Match:
    record = _checked(_parsed(text))
    rounds = [*map(RoundRecord.model_validate, _parsed(f"[{past}]")), *record.rounds]
    return _played(record.model_copy(update={"rounds": rounds}))


def read_record(text: str) -> Match:
    return from_record(_parsed(text))


def from_record(data: object) -> Match:
    """Play a record through the rules, naming its first fault. No bot is run."""
    return _played(_checked(data))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        # A line's number helps to mend a record, and means nothing for any other file.
        place = {"line": error.lineno} if isinstance(error, json.JSONDecodeError) else {}
        raise DominoError("not_json", problem=error, **place if FORMAT in text else {}) from None


def _played(record: Record) -> Match:
    for seat in record.seats:
        if seat.has_own_bot and record.version == 1:
            raise no_such_bot(str(seat.bot))
    match = Match.lobby(record.seats, record.options)
    for number, written in enumerate(record.rounds, start=1):
        with located(round=number):
            match = match.deal(parse_tiles(written.wall))
            match = match.with_round(_replayed(match, written, record.version))
    return match


def _checked(data: object) -> Record:
    check_format(data, FORMAT, VERSION, if_not="not_a_record")
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def _replayed(match: Match, written: RoundRecord, version: int) -> Round:
    played = match.round
    if written.first != played.first:
        raise DominoError("wrong_first", first=written.first, expected=played.first)
    for number, action in enumerate(written.actions, start=1):
        with located(move=number):
            played = played.act(Action.parse(action))
    if len(written.groupings) != len(match.seats):
        raise DominoError("grouping_count", count=len(match.seats))
    for seat, grouping in enumerate(written.groupings):
        player = match.seats[seat]
        # All that version 1 tells of help is who had their tiles grouped for them.
        automatic = version == 1 and grouping.done and player.auto_group and not player.bot
        if grouping.helped or automatic:
            played = played.with_help(seat)
        with located(player=player.label):
            played = played.group(seat, read_lanes(grouping.groups), done=grouping.done)
    return played


def _laid_out(value: object, indent: str = "") -> str:
    """JSON with a line for each seat, action and grouping."""
    deeper = indent + "  "
    if isinstance(value, dict) and ("format" in value or "wall" in value):
        lines = [f'{deeper}"{key}": {_laid_out(item, deeper)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        lines = [deeper + _laid_out(item, deeper) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
