"""Finds a seed for each stop of the journey that has none, and writes `learn/journey/seeds.py`."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.bots.habits import high_ends, only_groups
from collecting_dominoes.learn.hints import play_hint
from collecting_dominoes.learn.journey import seeds
from collecting_dominoes.learn.journey.ideas import key_tile
from collecting_dominoes.learn.journey.lands import STOPS, Idea, Stop
from collecting_dominoes.learn.journey.matches import ANIMAL, CHILD, dealt
from collecting_dominoes.learn.journey.stops import shuffle
from collecting_dominoes.learn.puzzles import Hand, scores_suit_by_suit
from collecting_dominoes.match import Seat
from collecting_dominoes.rules import SUITS, Action, Game, Tile, View, best_score, score_grouping

DEALS_A_MATCH = 3

Chooser = Callable[[View], Action]
Scorer = Callable[[Hand], int]


def keeps_all(view: View) -> Action:
    return Action.KEEP if view.drawn else Action.DRAW


def minds_the_cost(view: View) -> Action:
    """Takes any tile that gains at once, and discards any that costs at once."""
    if view.drawn:
        costs = best_score((*view.hand, view.drawn)) < best_score(view.hand)
        return Action.DISCARD if costs else Action.KEEP
    for discard in view.discards:
        if best_score((*view.hand, discard.tile)) > best_score(view.hand):
            return Action.take(discard.tile)
    return Action.DRAW


def follows_hints(view: View) -> Action:
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    return Action.parse(str(play_hint(view)["action"]))


def pairs_only(hand: Hand) -> int:
    lanes: dict[int, list[Tile]] = {}
    left = list(hand)
    for suit in SUITS:
        if len(pair := [tile for tile in left if suit in tile][:2]) == 2:
            lanes[suit], left = pair, [tile for tile in left if tile not in pair]
    return score_grouping(hand, lanes).score


def careless_biggest_first(hand: Hand) -> int:
    return min(scores_suit_by_suit(hand, biggest_first=True))


def careful_biggest_first(hand: Hand) -> int:
    return max(scores_suit_by_suit(hand, biggest_first=True))


def whole_suits(hand: Hand) -> int:
    return max(scores_suit_by_suit(hand, biggest_first=False))


GROUPERS: dict[Idea, tuple[Scorer, Scorer]] = {
    "matches": (lambda hand: only_groups(hand, 1).score, pairs_only),
    "third": (pairs_only, careless_biggest_first),
    "two_groups": (lambda hand: high_ends(hand).score, careless_biggest_first),
    "none_out": (lambda hand: biggest_first(hand).score, careful_biggest_first),
    "not_biggest": (careful_biggest_first, whole_suits),
    "sharing": (whole_suits, best_score),
    "take_discard": (best_score, best_score),
}
"""How a child groups before learning each idea, and after."""


def played(stop: Stop, seed: int, child: Chooser) -> Game:
    game, animal = dealt(stop, Seat(), seed).round.game, make_bot(stop.land.bot)
    while (seat := game.to_move) is not None:
        game = game.apply((child if seat == CHILD else animal.choose)(game.view(seat)))
    return game


def lead(stop: Stop, game: Game, scorer: Scorer) -> int:
    """By how much the child beats the animal."""
    return scorer(game.hands[CHILD]) - make_bot(stop.land.bot).group(game.hands[ANIMAL]).score


def idea_decides(stop: Stop, seed: int) -> bool:
    """A child with the land's idea wins, and so does one who follows hints. One without loses."""
    before, after = GROUPERS[stop.land.idea]
    kept = played(stop, seed, keeps_all)
    if stop.land.idea == "take_discard":
        choosers = make_bot("medium").choose, minds_the_cost
        is_offered = any(event.kind == "discard" for event in kept.events)
        wins = is_offered and all(
            lead(stop, played(stop, seed, child), after) > 0 for child in choosers
        )
    else:
        wins = lead(stop, kept, after) > 0
    return (
        wins
        and lead(stop, kept, before) < 0
        and lead(stop, played(stop, seed, follows_hints), best_score) > 0
    )


def good_seeds(stop: Stop, taken: set[frozenset[Tile]]) -> Iterator[int]:
    def is_new_puzzle(seed: int) -> bool:
        hand = shuffle(stop, seed)[: stop.size]
        return frozenset(hand) not in taken and bool(key_tile(stop.land.idea, hand))

    return filter(partial(idea_decides, stop) if stop.kind == "match" else is_new_puzzle, count())


def main() -> None:
    puzzles, matches = dict(seeds.PUZZLE_SEEDS), dict(seeds.MATCH_SEEDS)
    for stop in sorted(STOPS.values(), key=lambda stop: stop.kind, reverse=True):
        if stop.id in puzzles | matches:
            continue
        hands = (shuffle(STOPS[name], seed)[: STOPS[name].size] for name, seed in puzzles.items())
        found = good_seeds(stop, set(map(frozenset, hands)))
        if stop.kind == "match":
            matches[stop.id] = tuple(islice(found, DEALS_A_MATCH))
        else:
            puzzles[stop.id] = next(found)
        print(stop.id, (puzzles | matches)[stop.id], flush=True)
        write(puzzles, matches)


def write(puzzles: dict[str, int], matches: dict[str, tuple[int, ...]]) -> None:
    def lines(found: dict[str, int] | dict[str, tuple[int, ...]]) -> str:
        return "".join(f"    {json.dumps(name)}: {found[name]},\n" for name in found)

    Path(seeds.__file__).write_text(
        '"""What `scripts/find_journey_seeds.py` found. A released seed never changes."""\n\n'
        f"PUZZLE_SEEDS: dict[str, int] = {{\n{lines(puzzles)}}}\n\n"
        f"MATCH_SEEDS: dict[str, tuple[int, ...]] = {{\n{lines(matches)}}}\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
