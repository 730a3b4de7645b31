"""Makes a match from `--seats Ann,medium`."""

import sys
from collections.abc import Iterable

from collecting_dominoes.bots.own import Entry
from collecting_dominoes.bots.own.entries import names_code, read_entry
from collecting_dominoes.bots.roster import BOTS
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.match.fields import LONGEST_NAME
from collecting_dominoes.messages import say
from collecting_dominoes.rules.game import check_players


def new_match(names: str, rounds: int, entries: Iterable[Entry] = ()) -> Match:
    own = {key: entry.name for entry in entries for key in (entry.name.lower(), entry.code)}
    bots = [own.get(name) or own.get(name.lower()) for name in _split(names)]
    given = [bot or name for bot, name in zip(bots, _split(names), strict=True)]
    seats = []
    for number, (name, bot) in enumerate(zip(given, bots, strict=True), start=1):
        if name.lower() in BOTS:
            seats.append(Seat(bot=name.lower()))
        elif name and sum(name.lower() == other.lower() for other in given) > 1:
            seats.append(Seat(name=f"{name[: LONGEST_NAME - 4]} ({number})", bot=bot))
        else:
            seats.append(Seat(name=name, bot=bot))
    check_players(len(seats))
    return Match.lobby(seats, Options(rounds=rounds)).needing_a_person()


def with_seated_bots(names: str, entries: tuple[Entry, ...], seconds: int) -> tuple[Entry, ...]:
    """A seat called `module:Class` is that bot. `Team:Red` names no code, so it is a person."""
    for name in filter(names_code, dict.fromkeys(_split(names))):
        is_pythons = name.replace(":", ".").split(".")[0] in sys.stdlib_module_names
        if is_pythons or any(entry.code == name for entry in entries):
            continue
        try:
            entries += (read_entry(name, entries, seconds),)
        except DominoError as error:
            if getattr(error.__cause__, "code", None) not in ("bot_no_module", "bot_no_class"):
                raise
            print(say("own_bot.is_a_person", name=name, problem=error.__cause__), file=sys.stderr)
    return entries


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]
