"""The command, run as a user runs it."""

import os
import subprocess

from tests.support.games import ROOT
from tests.support.servers import COMMAND


def run(*arguments, typed=b"", **environment):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        env={**os.environ, "LC_ALL": "C.UTF-8", "COLUMNS": "80", **environment},
        cwd=ROOT,
        timeout=120,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert "Traceback" not in result.stderr, result.stderr
    return result
