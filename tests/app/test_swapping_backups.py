"""Three devices play on, change sheets and swap backups at random. No restore loses anything."""

import json
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from collecting_dominoes import DominoError, best_grouping
from collecting_dominoes.app import Services
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.sheets.stored import decode, encode
from collecting_dominoes.app.sheets.view import RoundRange
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.sheets import Sheet, read_cell
from tests.support.games import keeping, match_of
from tests.support.homes import InlineWorkers
from tests.support.servers import run_apart


def edit_sheet(random, sheet):
    cell, count = read_cell(str(random.randrange(99))), len(sheet.rounds)
    edits = [
        *[partial(sheet.with_cells, count + 1, {0: cell, 1: cell})] * 4,
        partial(sheet.with_cells, count, {0: random.choice([cell, None])}),
        partial(sheet.without_round, count),
        partial(sheet.joined_by, f"P{random.randrange(99)}"),
        partial(sheet.renamed, [f"N{random.randrange(99)}", *sheet.players[1:]]),
    ]
    with suppress(DominoError):
        return random.choice(edits)()
    return sheet


def play_on(random, room):
    match = room.match
    if match.phase == "play":
        action = random.choice(match.round.game.legal_actions())
        return room.with_match(match.act(match.round.game.to_move, action))
    if match.phase == "grouping":
        seat = match.awaited[0]
        lanes = best_grouping(match.round.game.hands[seat][: random.randrange(14)]).lanes
        return room.with_match(match.group(seat, lanes, done=True))
    return room.with_match(match.deal()) if match.phase == "scored" else room


def facts_of_sheet(sheet):
    cells = ((n, at, c) for n, row in enumerate(sheet.rounds) for at, c in enumerate(row))
    return {*enumerate(sheet.players), *((n, at, cell.points) for n, at, cell in cells if cell)}


def facts_of_game(match):
    facts = set()
    for number, played in enumerate(match.rounds):
        facts |= {(number, played.wall), *((number, *move) for move in enumerate(played.actions))}
        finished = (seat for seat, done in enumerate(played.done) if done)
        facts |= {(number, seat, played.scores[seat]) for seat in finished}
    return facts


async def swap(folder, random):
    with closing(Database(folder)) as database:
        await database.run(lambda db: db.execute("PRAGMA synchronous = OFF"))
        services = Services(store := SqliteStore(database), InlineWorkers())
        callers, backups = [Caller(Device.from_cookie(None)) for _ in range(3)], []

        async def things(caller):
            sheets = [
                await store.sheet(each.id) for each in await store.sheets_of(caller.device.id)
            ]
            games = await store.games_of(caller.device.id)
            return sheets, [await services.rooms.find(each.id) for each in games]

        async def facts(caller):
            sheets, rooms = await things(caller)
            of_sheets = [facts_of_sheet(decode(each.sheet)) for each in sheets]
            return of_sheets + [facts_of_game(room.match) for room in rooms]

        await services.sheets.add(callers[0], encode(Sheet.for_players(["A", "B"])))
        almost_over = keeping(match_of("Ann", "Bo", rounds=3), until_wall=1)
        await services.rooms.open(Room.hosted_by(callers[0].device, almost_over))
        for _ in range(30):
            caller = random.choice(callers)
            sheets, rooms = await things(caller)
            if sheets and random.random() < 0.6:
                sheet, edit = random.choice(sheets), partial(edit_sheet, random)
                await services.sheets.change(sheet.id, caller, sheet.revision, edit, RoundRange())
                await services.rooms.change(random.choice(rooms).id, partial(play_on, random))
            if sheets:
                backup = json.loads(await services.backups.save(caller))["backup"]
                for entry in backup["sheets"] + backup["games"]:
                    entry["updated"] = random.uniform(0, 2e9)  # No clock can be trusted.
                backups.append((json.dumps(backup).encode(), await facts(caller)))
            if backups and random.random() < 0.5:
                (file, brought), caller = random.choice(backups), random.choice(callers)
                had = await facts(caller)
                await services.backups.restore(caller, file)
                has = await facts(caller)
                assert all(any(old <= new for new in has) for old in had + brought)
                again = await services.backups.restore(caller, file)
                assert (again["games"], again["sheets"]) == (0, 0)


@settings(max_examples=12)
@given(st.integers())
def test_whatever_a_device_or_a_backup_had_is_there_afterwards_and_only_once(seed):
    with TemporaryDirectory() as folder:
        run_apart(swap(Path(folder), Random(seed)))
