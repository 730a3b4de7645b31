"""The facts that the page is drawn from."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from collecting_dominoes.api.home import CurrentHome
from collecting_dominoes.app.classroom.service import MOST_AT_ONCE
from collecting_dominoes.bots.roster import OPPONENTS
from collecting_dominoes.learn.journey.outline import LandOutline, outline
from collecting_dominoes.learn.puzzles import HAND_SIZES
from collecting_dominoes.match.fields import LONGEST_NAME
from collecting_dominoes.match.seats import MOST_ROUNDS, PICTURES, Picture
from collecting_dominoes.messages import languages, say
from collecting_dominoes.paper.printables import scoring_table
from collecting_dominoes.paper.qr import LONGEST_QR_TEXT
from collecting_dominoes.photo_limits import LONG_SIDE, MOST_MEGAPIXELS
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.rules.game import PLAYERS
from collecting_dominoes.rules.itemised import written
from collecting_dominoes.text import LARGEST_IMPORT, LARGEST_SHEET
from collecting_dominoes.version import __version__

router = APIRouter(tags=["Without a game"])


class Limits(TypedDict):
    name: int
    rounds: int
    players: list[int]
    file: int
    sheet_file: int
    tables: int
    qr_text: int
    photo_side: int
    megapixels: int


class About(TypedDict):
    version: str
    identity: str
    lan: bool
    public_address: str
    languages: dict[str, str]
    tiles: list[str]
    pictures: list[Picture]
    levels: list[int]
    bots: list[str]
    own_bots: list[str]
    lands: list[LandOutline]
    points: dict[int, int]
    penalties: dict[int, int]
    limits: Limits


def facts(
    identity: str = "",
    *,
    lan: bool = False,
    public_address: str = "",
    own_bots: tuple[str, ...] = (),
) -> About:
    scoring = scoring_table()
    return {
        "version": __version__,
        "identity": identity,
        "lan": lan,
        "public_address": public_address,
        "languages": {code: say("language.name", code) for code in languages()},
        "tiles": written(ALL_TILES),
        "pictures": list(PICTURES),
        "levels": list(HAND_SIZES),
        "bots": [*OPPONENTS, *own_bots],
        "own_bots": list(own_bots),
        "lands": outline(),
        "points": scoring["points"],
        "penalties": scoring["penalties"],
        "limits": {
            "name": LONGEST_NAME,
            "rounds": MOST_ROUNDS,
            "players": [*PLAYERS],
            "file": LARGEST_IMPORT,
            "sheet_file": LARGEST_SHEET,
            "qr_text": LONGEST_QR_TEXT,
            "photo_side": LONG_SIDE,
            "megapixels": MOST_MEGAPIXELS,
            "tables": MOST_AT_ONCE,
        },
    }


@router.get("/api/about")
async def about(home: CurrentHome) -> About:
    """The version, the tiles, the scoring table, the lands, the languages and the limits."""
    return facts(
        home.identity,
        lan=home.lan,
        public_address=home.public_address,
        own_bots=home.services.own_bots.names,
    )
