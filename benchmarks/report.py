"""One line for each figure, and a failing exit if any target is missed."""

import math
import sys


class Report:
    def __init__(self, title: str) -> None:
        self._missed = False
        self.section(title)

    def section(self, title: str) -> None:
        print(f"\n{title}")

    def add(
        self, what: str, value: float, unit: str, *, least: float = 0, most: float = math.inf
    ) -> None:
        target = f"at least {least:g}" if least else f"at most {most:g}" if most < math.inf else ""
        met = least <= value <= most
        self._missed |= not met
        verdict = f"  ({target}: {'met' if met else 'MISSED'})" if target else ""
        digits = 0 if value >= 100 else 2
        print(f"  {what:<58}{value:>14,.{digits}f} {unit}{verdict}", flush=True)

    def finish(self) -> None:
        sys.exit(self._missed)
