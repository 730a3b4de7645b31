"""The class table as a workbook: a tab of totals, and a tab of all that each pupil did."""

from collections.abc import Iterator

from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.learn.challenges.classes import read_work
from collecting_dominoes.learn.challenges.report import PARTS, Part, PupilRow, Task, class_table
from collecting_dominoes.messages import say
from collecting_dominoes.paper.printables import edition
from collecting_dominoes.sheets.files import write_tabs
from collecting_dominoes.sheets.writing import Value

_SIGNS = {"multiplying": "×", "adding": "+", "taking_away": "−"}


def class_workbook(cards: list[Card], language: str) -> bytes:
    table = class_table(cards)
    totals: list[Value] = [
        f"{say(f'part.{part}', language)}: {say(f'report.{column}', language)}"
        for part in PARTS
        for column in ("right", "tried")
    ]
    details = "pupil", "work", "puzzle", "part", "task", "given", "answer", "right"
    return write_tabs(
        {
            say("report", language): [
                [say("report.pupil", language), *totals, say("report.needs_help", language)],
                *(_totals(row, language) for row in table),
            ],
            say("report.details", language): [
                [say(f"report.{column}", language) for column in details],
                *(line for row in table for line in _details(row, language)),
            ],
        }
    )


def _name(row: PupilRow, language: str) -> str:
    picture = say(f"picture.{row['picture']}", language)
    return f"{row['name']} ({picture})" if row["name"] else picture


def _totals(row: PupilRow, language: str) -> list[Value]:
    counts = [count for part in row["parts"] for count in (part["right"], len(part["tasks"]))]
    weak = [say(f"part.{part['part']}", language) for part in row["parts"] if part["needs_help"]]
    return [_name(row, language), *counts, ", ".join(weak) or None]


def _details(row: PupilRow, language: str) -> Iterator[list[Value]]:
    for part in row["parts"]:
        for task in part["tasks"]:
            work = read_work(task["code"])
            yield [
                _name(row, language),
                work.name or edition(language, work.source, work.sheet),
                task["puzzle"],
                say(f"part.{part['part']}", language),
                *_asked_and_given(part["part"], task, language),
                task["answer"],
                int(task["is_right"]),
            ]


def _asked_and_given(part: Part, task: Task, language: str) -> tuple[Value, Value]:
    if part != "grouping":
        return f" {_SIGNS[part]} ".join(map(str, task["terms"])), ", ".join(map(str, task["given"]))
    groups = task["grouping"]["groups"] if task["grouping"] else []
    laid = " | ".join(" ".join(group["tiles"]) for group in groups)
    return say(f"challenge.help.{task['help']}", language), laid or None
