"""Challenges by link. A code holds a name, so it travels in a body, which no log keeps."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt, StrictStr

from collecting_dominoes.api.answers import XLSX, download, file_of
from collecting_dominoes.api.home import NEW_GAME, CurrentCaller, CurrentHome
from collecting_dominoes.api.printing import Language
from collecting_dominoes.app.rooms.views import Admission
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.learn.challenges.kinds import MOST_IN_A_CLASS
from collecting_dominoes.learn.challenges.report import PupilRow
from collecting_dominoes.learn.challenges.views import ChallengeView
from collecting_dominoes.learn.counting.steps import Step
from collecting_dominoes.match import Seat
from collecting_dominoes.match.fields import Model, Name

router = APIRouter(prefix="/api", tags=["Challenges"])


class SolvedPuzzle(Model):
    tiles: StrictStr
    challenger: Challenger


class ClassPuzzles(Model):
    """As for a worksheet: a land takes the place of the level."""

    level: StrictInt = 1
    land: StrictStr | None = None
    seed: Annotated[StrictInt, Field(ge=0, lt=10**9)] = 1
    count: Annotated[StrictInt, Field(le=MOST_IN_A_CLASS)] = 10
    name: Name = ""
    step: Step | None = None
    hints: StrictBool = True


class Cards(Model):
    cards: list[Card]


class ChallengeCode(Model):
    code: StrictStr


class ChallengeEntry(ChallengeCode):
    seat: Seat = Seat()


@router.get("/games/{game_id}/rounds/{number}/challenge/{seat}")
async def round_challenge(
    game_id: str, number: int, seat: int, caller: CurrentCaller, home: CurrentHome
) -> ChallengeView:
    """Make a challenge from your own seat in a scored round."""
    return await home.services.challenges.of_round(game_id, caller, number, seat)


@router.post("/challenges/puzzle")
async def puzzle_challenge(body: SolvedPuzzle, home: CurrentHome) -> ChallengeView:
    """Make a challenge from a solved puzzle."""
    return await home.services.challenges.of_puzzle(body.tiles, body.challenger)


@router.post("/challenges/class")
async def class_challenge(body: ClassPuzzles, home: CurrentHome) -> ChallengeView:
    """Make a challenge of up to 20 puzzles, from a level or a land."""
    source = body.land or body.level
    return await home.services.challenges.for_class(
        source, body.seed, body.count, name=body.name, step=body.step, hints=body.hints
    )


@router.post("/challenges/class/table")
async def class_table(body: Cards, home: CurrentHome) -> list[PupilRow]:
    """From pupils' cards, a row for each pupil. Nothing is stored."""
    return await home.services.challenges.class_table(body.cards)


@router.post(
    "/challenges/class/table.xlsx", response_class=Response, responses={200: file_of(XLSX)}
)
async def class_workbook(body: Cards, language: Language, home: CurrentHome) -> Response:
    """The same as a workbook."""
    book = await home.services.challenges.class_workbook(body.cards, language)
    return download(book, "class.xlsx", XLSX)


@router.post("/challenges/look")
async def look_at_challenge(body: ChallengeCode, home: CurrentHome) -> ChallengeView:
    """Read a challenge from its code."""
    return await home.services.challenges.look(body.code)


@router.post("/challenges/games", status_code=201, dependencies=[NEW_GAME])
async def take_up_challenge(
    body: ChallengeEntry, caller: CurrentCaller, home: CurrentHome
) -> Admission:
    """Start a game with the challenge's deal."""
    return await home.services.challenges.take_up(caller, body.code, body.seat)
