"""How much a child is helped: 1 counts along, 2 sees the counters, 3 has them on request."""

from typing import Literal

Step = Literal[1, 2, 3]

STEPS = 1, 2, 3
RIGHT_TO_GO_UP = 3
WRONG_TO_GO_DOWN = 2


def after_sum(step: int, run: int, *, is_right: bool) -> tuple[int, int]:
    """The new step and run. A run counts first tries in a row: up if right, and down if wrong."""
    run = max(run, 0) + 1 if is_right else min(run, 0) - 1
    if run >= RIGHT_TO_GO_UP:
        return min(step + 1, STEPS[-1]), 0
    if run <= -WRONG_TO_GO_DOWN:
        return max(step - 1, STEPS[0]), 0
    return step, run
