"""A challenge as the code in a link. docs/formats.md sets out the format.

In every version a code is base 32 of: the version, a body, and the CRC-32 of both. So any release
can tell a damaged link from a newer one. Messengers leave small letters and digits alone.
"""

import base64
import re
from binascii import crc32
from dataclasses import replace

from collecting_dominoes.bots.roster import BOTS
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges.kinds import (
    Challenge,
    Challenger,
    ClassChallenge,
    PuzzleChallenge,
    Rival,
    RoundChallenge,
)
from collecting_dominoes.learn.challenges.packing import Reader, number, text, tiles
from collecting_dominoes.learn.journey import LANDS
from collecting_dominoes.match.fields import check_name

VERSION = 2
"""It adds a name, a step and hints to a class's puzzles."""

_ROUND, _PUZZLE, _CLASS = range(3)
_CHECK_BYTES = 4
_SHEET_BYTES = 4


def write_code(challenge: Challenge) -> str:
    """In the oldest version that can hold it, since cards are kept under their code."""
    if isinstance(challenge, ClassChallenge):
        work = challenge.name, challenge.step, challenge.hints
        if work != ("", None, True):
            added = text(challenge.name) + number(challenge.step or 0) + number(challenge.hints)
            return encode_with_check(number(2) + _pack(challenge) + added)
    return encode_with_check(number(1) + _pack(challenge))


def read_code(code: str) -> Challenge:
    """What follows the code, such as the full stop of a sentence, is passed over."""
    try:
        reader = Reader(decode_with_check(re.split("[^a-z0-9]", code.lower())[0]))
        if (version := reader.number()) <= VERSION:
            challenge = _unpack(reader)
            if version == 2 and isinstance(challenge, ClassChallenge):
                name, step = check_name(reader.text()), reader.number() or None
                challenge = replace(challenge, name=name, step=step, hints=reader.flag())
            reader.finish()
            if _is_known(challenge):
                return challenge
    except (ValueError, DominoError):
        raise DominoError("challenge_damaged") from None
    raise DominoError("challenge_newer")


def encode_with_check(content: bytes) -> str:
    checked = content + number(crc32(content), _CHECK_BYTES)
    return base64.b32encode(checked).decode().rstrip("=").lower()


def decode_with_check(code: str) -> bytes:
    content = base64.b32decode(code.upper() + "=" * (-len(code) % 8))[:-_CHECK_BYTES]
    if encode_with_check(content) != code:
        raise ValueError("the check fails")
    return content


def _is_known(challenge: Challenge) -> bool:
    """A later release may add a bot or a land without changing the format."""
    if isinstance(challenge, RoundChallenge):
        return all(rival.bot in BOTS for rival in challenge.rivals)
    if isinstance(challenge, ClassChallenge):
        return challenge.land in (None, *(land.id for land in LANDS))
    return True


def _pack(challenge: Challenge) -> bytes:
    match challenge:
        case RoundChallenge(challenger, wall, first, seat, rivals, open_hands, hints):
            parts = [number(_ROUND), _pack_challenger(challenger), tiles(wall)]
            parts += map(number, (first, seat, len(rivals)))
            parts += (text(rival.bot) + number(rival.stands_in) for rival in rivals)
            parts += map(number, (open_hands, hints))
        case PuzzleChallenge(challenger, hand):
            parts = [number(_PUZZLE), _pack_challenger(challenger), tiles(hand)]
        case ClassChallenge(hands, sheet, level, land):
            parts = [number(_CLASS), number(len(hands)), *map(tiles, hands)]
            parts += number(sheet, _SHEET_BYTES), number(level or 0), text(land or "")
    return b"".join(parts)


def _unpack(read: Reader) -> Challenge:
    kind = read.number()
    if kind == _ROUND:
        return RoundChallenge(
            challenger=_unpack_challenger(read),
            wall=read.tiles(),
            first=read.number(),
            seat=read.number(),
            rivals=tuple(Rival(read.text(), read.flag()) for _ in range(read.number())),
            open_hands=read.flag(),
            hints=read.flag(),
        )
    if kind == _PUZZLE:
        return PuzzleChallenge(_unpack_challenger(read), read.tiles())
    if kind == _CLASS:
        return ClassChallenge(
            hands=tuple(read.tiles() for _ in range(read.number())),
            sheet=read.number(_SHEET_BYTES),
            level=read.number() or None,
            land=read.text() or None,
        )
    raise ValueError("no such kind")


def _pack_challenger(who: Challenger) -> bytes:
    result = number(who.score, 2, signed=True) + number(who.helped)
    return text(who.name) + text(who.picture) + result


def _unpack_challenger(read: Reader) -> Challenger:
    who = {"name": read.text(), "picture": read.text()}
    result = {"score": read.number(2, signed=True), "helped": read.flag()}
    return Challenger.model_validate(who | result)
