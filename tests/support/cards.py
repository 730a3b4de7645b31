"""Work that a teacher has set, and scripted pupils' cards for it."""

from dataclasses import replace
from random import Random

from collecting_dominoes import best_grouping, score_grouping
from collecting_dominoes.learn.challenges import write_code
from collecting_dominoes.learn.challenges.classes import class_challenge
from collecting_dominoes.learn.counting.sums import sums_of
from collecting_dominoes.match.fields import write_lanes


def piece_of_work(source="sky", count=5, seed=1, step=2, **fields):
    return replace(class_challenge(source, seed, count), step=step, **fields)


def card(work, name, weakness=None, picture="fox", slips=0.0):
    """The pupil fails four in five tries at their weakness, and `slips` of the others."""
    random = Random(f"{name} {work.sheet}")

    def fails(part):
        return random.random() < (0.8 if part == weakness else slips)

    marks = []
    for hand in work.hands:
        best = best_grouping(hand)
        own = score_grouping(hand, {}) if fails("grouping") else best
        sums = [
            {"wrong": [each["answer"] + 1] if fails(each["skill"]) else [], "done": True}
            for each in sums_of(best)
        ]
        groups = write_lanes(own.lanes)
        marks.append({"score": own.score, "help": "none", "groups": groups, "sums": sums})
    return {
        "code": write_code(work),
        "id": f"id{name}",
        "name": name,
        "picture": picture,
        "marks": marks,
    }


def add_pupil(pupil, name):
    pupil.press("New pupil")
    pupil.type(name)
    pupil.press("Save")
    pupil.click(pupil.page.get_by_role("button", name=name))


def give_up(pupil):
    pupil.press("Done")
    pupil.click(pupil.page.get_by_role("dialog").get_by_role("button", name="Done"))
