"""Tiles, groupings and score sheets in a terminal. What a user typed is never taken for markup."""

import os
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from collecting_dominoes.messages import say
from collecting_dominoes.rules import Grouping, Tile

_SUIT_COLOURS = "default", "cyan", "green", "red", "magenta", "yellow", "bright_blue"
_LABEL_WIDTH, _TILE_WIDTH = 14, 9
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # The last of these also clears what could be scrolled back to.


class Screen:
    def __init__(self) -> None:
        self._console = Console(color_system=None if os.environ.get("NO_COLOR") else "auto")
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()

    def line(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style))

    def unwrapped(self, text: str) -> None:
        """For a path or a command, which must survive being copied."""
        self._console.print(Text(text), soft_wrap=True)

    def heading(self, text: str) -> None:
        self.line()
        self.line(text, "bold")

    def ask(self, prompt: str) -> str:
        """What was typed, in lower case. Raises `EOFError` at the end of input."""
        self.line(prompt)
        # Not `input`: it swallows a Ctrl-C that comes while it looks at the streams.
        print("> ", end="", flush=True)
        if not (answer := sys.stdin.readline()):
            raise EOFError
        if not self.is_interactive:
            self.line()
        return " ".join(answer.replace("\ufeff", "").lower().split())

    def clear(self) -> None:
        plain = self._console.is_dumb_terminal or self._console.legacy_windows
        print("\n" * 100 if plain else _CLEAR, end="", flush=True)

    def tiles(self, label: str, tiles: Iterable[Tile], suit: int | None = None) -> None:
        """A labelled row of tiles, each with its `suit` end on the left."""
        ends = [(low, high) if low == suit else (high, low) for high, low in tiles]
        fit = max((self._console.width - _LABEL_WIDTH) // _TILE_WIDTH, 1)
        for start in range(0, len(ends), fit):
            row = ends[start : start + fit]
            middle = Text("" if start else label)
            middle.truncate(_LABEL_WIDTH - 1, overflow="crop", pad=True)
            middle.append(" ")
            for one, other in row:
                middle += Text.assemble("│ ", _end(one), " │ ", _end(other), " │")
            top, bottom = (
                " " * _LABEL_WIDTH + edge * len(row) for edge in ("╭───┬───╮", "╰───┴───╯")
            )
            self._console.print(Text("\n").join([Text(top), middle, Text(bottom)]), soft_wrap=True)

    def grouping(self, grouping: Grouping) -> None:
        for group in grouping.groups:
            name = say(f"suit.{group.suit}").capitalize()
            self.tiles(f"{name:<10}{group.points:>3}", group.tiles, group.suit)
        self.tiles(f"{say('unmatched')}{grouping.penalty:>4}", grouping.unmatched)
        self.line(f"{say('total'):<9}{grouping.score:>4}", "bold")
        self.line()

    def qr_code(self, rows: list[list[int]]) -> None:
        """Dark on light, whatever the terminal's own colours are."""
        if self._console.options.ascii_only:
            lines = ["".join("  " if dark else "##" for dark in row) for row in rows]
        else:
            pairs = zip(rows[::2], [*rows[1::2], rows[-1]], strict=False)
            lines = ["".join("█▄▀ "[a + 2 * b] for a, b in zip(*p, strict=True)) for p in pairs]
        for line in lines:
            self._console.print(Text(line, "bright_white on black"), soft_wrap=True)

    def columns(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        from rich import box
        from rich.table import Column, Table

        columns = [Column(Text(head), justify="right", overflow="fold") for head in header]
        columns[0].justify = "left"
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for row in rows:
            table.add_row(*map(Text, row))
        self._console.print(table)

    def sheet(
        self,
        players: Sequence[str],
        rounds: Iterable[Sequence[int | None]],
        totals: Sequence[int],
        winners: Sequence[str],
    ) -> None:
        labelled = [*enumerate(rounds, start=1), (say("total"), totals)]
        rows = [
            [str(label), *("" if n is None else str(n) for n in row)] for label, row in labelled
        ]
        self.columns([say("round"), *players], rows)
        if len(winners) == 1:
            self.heading(say("score.wins", name=winners[0]))
        elif winners:
            names = say("and", one=", ".join(winners[:-1]), other=winners[-1])
            self.heading(say("score.wins.shared", names=names))


def _end(pips: int) -> tuple[str, str]:
    return str(pips), f"bold {_SUIT_COLOURS[pips]}"
