"""The class table: from pupils' cards, who did what, and who needs help with what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from typing_extensions import TypedDict

from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges.cards import Card, Help, Mark
from collecting_dominoes.learn.challenges.classes import read_work
from collecting_dominoes.learn.challenges.kinds import ClassChallenge
from collecting_dominoes.learn.counting.sums import Skill, solution, sums_of
from collecting_dominoes.learn.puzzles import Hand
from collecting_dominoes.match.fields import read_lanes
from collecting_dominoes.match.seats import Picture
from collecting_dominoes.rules import best_grouping, score_grouping
from collecting_dominoes.rules.itemised import GroupingView, itemise

Part = Literal["grouping"] | Skill
PARTS: tuple[Part, ...] = ("grouping", *get_args(Skill))

FEWEST_TRIES = 4
"""With fewer, one or two slips would look like a weakness."""


class Task(TypedDict):
    """One puzzle or one sum."""

    code: str
    puzzle: int
    is_right: bool
    """At the first try, and with no help."""
    answer: int
    terms: list[int]
    given: list[int]
    """The answers to a sum, in order."""
    grouping: GroupingView | None
    help: Help


class PartResult(TypedDict):
    part: Part
    right: int
    needs_help: bool
    tasks: list[Task]


class PupilRow(TypedDict):
    name: str
    picture: Picture
    ids: list[str]
    """Those of their cards."""
    parts: list[PartResult]


def class_table(cards: Iterable[Card]) -> list[PupilRow]:
    """A card that is not of a class's puzzles, or whose link cannot be read, is left out."""
    by_pupil: dict[object, list[Card]] = defaultdict(list)
    by_id: dict[str, object] = {}
    # Named cards first, so that one from before a pupil had a name joins them.
    for card in sorted(filter(_is_work, cards), key=lambda card: not card.name):
        own_id = card.id.rstrip("_")
        looks = (card.name.casefold(), card.picture) if card.name else own_id
        by_pupil[by_id.setdefault(own_id, looks)].append(card)
    rows = map(_row, by_pupil.values())
    return sorted(rows, key=lambda row: (row["name"].casefold(), row["picture"]))


def _is_work(card: Card) -> bool:
    try:
        return bool(read_work(card.code))
    except DominoError:
        return False


def _row(cards: list[Card]) -> PupilRow:
    tasks: dict[Part, list[Task]] = {part: [] for part in PARTS}
    for card in cards:
        for part, task in _tasks(card, read_work(card.code)):
            tasks[part].append(task)
    return {
        "name": cards[0].name,
        "picture": cards[0].picture,
        "ids": sorted({card.id for card in cards}),
        "parts": [_result(part, tasks[part]) for part in PARTS],
    }


def _result(part: Part, tasks: list[Task]) -> PartResult:
    right = sum(task["is_right"] for task in tasks)
    needs_help = len(tasks) >= FEWEST_TRIES and 2 * right <= len(tasks)
    return {"part": part, "right": right, "needs_help": needs_help, "tasks": tasks}


def _tasks(card: Card, work: ClassChallenge) -> Iterator[tuple[Part, Task]]:
    for number, (hand, mark) in enumerate(zip(work.hands, card.marks, strict=False), start=1):
        yield from _tasks_of_puzzle(card.code, number, hand, mark)


def _tasks_of_puzzle(code: str, number: int, hand: Hand, mark: Mark) -> Iterator[tuple[Part, Task]]:
    best = best_grouping(hand)
    own = None if mark.groups is None else score_grouping(hand, read_lanes(mark.groups))
    puzzle: Task = {
        "code": code,
        "puzzle": number,
        "is_right": mark.score == best.score and mark.help == "none",
        "answer": best.score,
        "terms": [],
        "given": [],
        "grouping": itemise(own) if own else None,
        "help": mark.help,
    }
    yield "grouping", puzzle
    counted = solution(hand, own.lanes if own else {})
    for asked, tries in zip(sums_of(counted), mark.sums or [], strict=False):
        found = [asked["answer"]] if tries.done and len(tries.wrong) < 2 else []
        if given := tries.wrong + found:
            task: Task = {
                **puzzle,
                "is_right": not tries.wrong,
                "answer": asked["answer"],
                "terms": asked["terms"],
                "given": given,
                "grouping": None,
                "help": "none",
            }
            yield asked["skill"], task
