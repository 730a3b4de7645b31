"""Check the page's layers, for its code and for the types that it imports in comments."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PAGE = Path(__file__).parents[1] / "src/collecting_dominoes/page"
ORDER = [
    {"types.d.ts"},
    {"core"},
    {"art"},
    {"ui"},
    {"players"},
    {"frame", "counting"},
    {"session", "stars-link"},
    {"learn", "sheets", "together"},
    {"journey", "classroom"},
    {"challenges"},
    {"play"},
    {"start", "setup", "backup", "saved-games", "teacher", "trash"},
    {"app.js"},
    {"main.js"},
]
ROW = {name: row for row, names in enumerate(ORDER) for name in names}
IMPORT = re.compile(r'(?:from |import |import\()"(\.[^"]*)"')


def folder_of(file: Path) -> str:
    """It raises for a file outside the page, which must not know which home it is in."""
    return file.resolve().relative_to(PAGE.resolve()).parts[0]


def wrong_imports() -> Iterator[str]:
    for file in sorted(PAGE.rglob("*.js")):
        for source in IMPORT.findall(file.read_text("utf-8")):
            ours, theirs = folder_of(file), folder_of(file.parent / source)
            if ours != theirs and ROW[ours] <= ROW[theirs]:
                yield f"{file.relative_to(PAGE)} imports {source}: {theirs} is not before {ours}."


if __name__ == "__main__":
    sys.exit("\n".join(wrong_imports()) or None)
