"""The results of a host's tables, as the two tabs of a workbook."""

from collections.abc import Iterator

from collecting_dominoes.app.classroom.overview import HostedTable
from collecting_dominoes.match import Match
from collecting_dominoes.messages import say
from collecting_dominoes.sheets.writing import Value

Row = list[Value]

_FIRST_COLUMNS = "tables.table", "results.game", "results.player", "setup.played_by"
_GAMES = *_FIRST_COLUMNS, "results.scored", "results.finished", "total", "results.won"
_ROUNDS = *_FIRST_COLUMNS, "round", "results.score", "results.best", "results.helped"


def results(tables: list[HostedTable], language: str) -> dict[str, list[Row]]:
    """A row for each player in each game, and in each round. Only scored rounds count."""
    no_or_yes = say("results.no", language), say("results.yes", language)
    games: list[Row] = [[say(key, language) for key in _GAMES]]
    rounds: list[Row] = [[say(key, language) for key in _ROUNDS]]
    for who, game, seat in _players(tables, language):
        finished, won = game.phase == "finished", seat in game.winners
        games.append(
            [*who, len(game.sheet), no_or_yes[finished], game.totals[seat], no_or_yes[won]]
        )
        for number, played in enumerate(game.without_secrets().rounds, start=1):
            best, helped = played.best_groupings[seat].score, no_or_yes[played.helped[seat]]
            rounds.append([*who, number, played.scores[seat], best, helped])
    return {say("results.games", language): games, say("results.rounds", language): rounds}


def _players(tables: list[HostedTable], language: str) -> Iterator[tuple[Row, Match, int]]:
    for hosted in tables:
        holders = hosted.room.table.holders
        for number, game in (hosted.earlier | {hosted.number: hosted.room.match}).items():
            for at, seat in enumerate(game.seats if game.sheet else ()):
                played_by = say("setup.person" if holders[at] else "results.computer", language)
                yield [hosted.name, number, seat.label_in(language), played_by], game, at
