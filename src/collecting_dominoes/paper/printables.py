"""Pages for paper. Each is one file that needs nothing else, so it can also be saved and sent."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import languages
from collecting_dominoes.paper.qr import qr_code
from collecting_dominoes.rules import ALL_TILES, SUITS, Tile, best_grouping, parse_tiles
from collecting_dominoes.rules.scoring import POINTS_A_TILE, group_points, penalty

_HERE = Path(__file__).parent
_EXAMPLE = parse_tiles("5-1 2-0 5-4 3-3 6-5 2-1")
_CARDS_A_PAGE = 8
_SCRIPT = 'document.querySelector("button").onclick = () => print();'


def check_language(language: str) -> str:
    if language not in languages():
        raise DominoError("no_such_language", language=language, languages=", ".join(languages()))
    return language


def blank_sheet(language: str) -> str:
    return _printable("sheet", language, **scoring_table())


def cut_out_tiles(language: str) -> str:
    return _printable("tiles", language, tiles=ALL_TILES[::-1])


def worksheet(language: str, source: int | str, seed: int, hands: list[tuple[Tile, ...]]) -> str:
    """`source` is the level or the land that the hands are from."""
    puzzles = [(number, hand, best_grouping(hand)) for number, hand in enumerate(hands, start=1)]
    values = {"source": source, "seed": seed, "puzzles": puzzles, "suits": SUITS}
    example = _EXAMPLE, best_grouping(_EXAMPLE)
    return _printable("worksheet", language, example=example, **values, **scoring_table())


def table_cards(language: str, address: str, tables: list[tuple[str, str]]) -> str:
    """A card to cut out for each table's name and code. `address` is where the page is found."""
    cards = [(name, code, qr_code(f"{address}#/join/{code}")) for name, code in tables]
    pages = [cards[at : at + _CARDS_A_PAGE] for at in range(0, len(cards) or 1, _CARDS_A_PAGE)]
    to_type = address.removeprefix("http://").removesuffix("/")
    return _printable("tables", language, pages=pages, address=to_type)


def scoring_table() -> dict[str, dict[int, int]]:
    return {
        "points": {size: group_points(size) for size in POINTS_A_TILE},
        "penalties": {count: penalty(count) for count in range(1, 6)},
    }


def content_policy() -> str:
    """Allows a printable's own style and script, and nothing else."""
    style, script = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        for text in (_style(), _SCRIPT)
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}';"
        " base-uri 'none'; frame-ancestors 'none'"
    )


def _printable(name: str, language: str, **values: object) -> str:
    # Late, so that nothing but printing waits for the templates' library.
    from collecting_dominoes.markup import render

    inline = {"style": _style(), "script": _SCRIPT}
    return render(f"paper/templates/{name}.html", language, **inline, **values)


@cache
def _style() -> str:
    """One for every printable, so that the site's one content policy can allow it."""
    files = _HERE.parent / "page/ui/tile.css", *sorted(_HERE.glob("style/*.css"))
    return "".join(file.read_text(encoding="utf-8") for file in files)
