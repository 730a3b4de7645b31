"""Expected results, and quick ways to reach a moment in a game."""

import csv
import json
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from collecting_dominoes import Action, Game, best_grouping, parse_tiles
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.rules import ALL_TILES

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


def rows(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


STORED_GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]


def hands(max_size=28):
    return st.lists(st.sampled_from(ALL_TILES), unique=True, max_size=max_size)


def wall_starting(text):
    """A wall that begins with these tiles, and has the rest in order."""
    start = parse_tiles(text)
    return (*start, *(tile for tile in ALL_TILES if tile not in start))


def played(game, *actions):
    for action in actions:
        game = game.apply(Action.parse(action))
    return game


def random_moments(players, seed):
    """Every moment of one game of random moves."""
    random = Random(seed)
    moments = [Game.deal(players, seed, first=seed % players)]
    while not moments[-1].is_over:
        moments.append(moments[-1].apply(random.choice(moments[-1].legal_actions())))
    return moments


def with_hidden_tiles_shuffled(game, seat):
    known = {event.tile for event in game.events}
    if seat is not None:
        known |= {*game.hands[seat], game.drawn if seat == game.to_move else None}
    hidden = [tile for tile in ALL_TILES if tile not in known]
    swaps = dict(zip(hidden, Random(1).sample(hidden, len(hidden)), strict=True))

    def swapped(tiles):
        return tuple(swaps.get(tile, tile) for tile in tiles)

    hands = tuple(map(swapped, game.hands))
    return replace(game, wall=swapped(game.wall), hands=hands, drawn=swapped([game.drawn])[0])


def match_of(*names, wall=ALL_TILES, **options):
    """A dealt match. A name in lower case is a bot's."""
    seats = [Seat(bot=name) if name.islower() else Seat(name=name) for name in names]
    return Match.lobby(seats, Options(**options)).deal(wall)


def keeping(match, until_wall=0):
    """Everybody draws and keeps until the wall is down to this many tiles."""
    while (game := match.round.game).drawn or len(game.wall) > until_wall:
        match = match.act(game.to_move, Action.KEEP if game.drawn else Action.DRAW)
    return match


def scored(match):
    """The round played out by keepers, and grouped at its best."""
    match = keeping(match)
    for seat, hand in enumerate(match.round.game.hands):
        if not match.round.done[seat]:
            match = match.group(seat, best_grouping(hand).lanes, done=True)
    return match


def after(match, *actions):
    for action in actions:
        match = match.act(match.round.game.to_move, Action.parse(action))
    return match


def largest_hand(wall=ALL_TILES):
    """Ann has taken all that Bo discarded, and holds 24 tiles. Bo is to draw the last."""
    match = match_of("Ann", "Bo", wall=wall, first=1)
    for tile in wall[6:-1]:
        match = after(match, "draw", "discard", f"take {tile}")
    return match
