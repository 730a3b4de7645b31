"""Says what went wrong in a user's bot."""

import os
import traceback
from pathlib import Path

from collecting_dominoes.errors import DominoError

LONGEST_DETAIL = 300
_NOT_THEIRS = "<", f"{Path(__file__).parents[1]}{os.sep}", f"{Path(os.__file__).parent}{os.sep}"


def describe_failure(error: BaseException) -> str:
    """What was raised, and the last line of the user's that led to it."""
    text = str(error) if isinstance(error, DominoError) else f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    where = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return text[:LONGEST_DETAIL] + where[-LONGEST_DETAIL:]
