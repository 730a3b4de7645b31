"""Pages for paper. Each is one file that needs nothing else, so it can also be saved and sent."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import languages, say
from collecting_dominoes.paper.qr import qr_code
from collecting_dominoes.rules import ALL_TILES, SUITS, Tile, best_grouping, parse_tiles
from collecting_dominoes.rules.scoring import POINTS_A_TILE, group_points, penalty

_HERE = Path(__file__).parent
_EXAMPLE = parse_tiles("5-1 2-0 5-4 6-5 2-1")
_UNMATCHED_IN_EXAMPLE = parse_tiles("3-3")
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


def edition(language: str, source: int | str, seed: int) -> str:
    """`source` is a level or a land."""
    if isinstance(source, int):
        return say("worksheet.edition", language, level=source, seed=seed)
    return say("worksheet.land_edition", language, land=say(f"land.{source}", language), seed=seed)


def worksheet(
    language: str,
    title: str,
    hands: Sequence[tuple[Tile, ...]],
    *,
    shows_cost: bool,
    link: str = "",
) -> str:
    """`link` leads to the same puzzles on a screen."""
    example = _EXAMPLE + _UNMATCHED_IN_EXAMPLE if shows_cost else _EXAMPLE
    return _printable(
        "worksheet",
        language,
        edition=title,
        puzzles=[(number, hand, best_grouping(hand)) for number, hand in enumerate(hands, start=1)],
        example=(example, best_grouping(example)),
        suits=SUITS,
        qr=qr_code(link) if link else None,
        **scoring_table(shows_cost=shows_cost),
    )


def table_cards(language: str, address: str, tables: list[tuple[str, str]]) -> str:
    """A card to cut out for each table's name and code. `address` is where the page is found."""
    cards = [(name, code, qr_code(f"{address}#/join/{code}")) for name, code in tables]
    pages = [cards[at : at + _CARDS_A_PAGE] for at in range(0, len(cards) or 1, _CARDS_A_PAGE)]
    to_type = address.partition("?")[0].removeprefix("http://").removesuffix("/")
    return _printable("tables", language, pages=pages, address=to_type)


def scoring_table(*, shows_cost: bool = True) -> dict[str, dict[int, int]]:
    return {
        "points": {size: group_points(size) for size in POINTS_A_TILE},
        "penalties": {count: penalty(count) for count in range(1, 6) if shows_cost},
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
