"""Players and their stars as the code of a link, which takes them to another device."""

import re
import zlib

from pydantic import TypeAdapter

from collecting_dominoes.app.players.roster import Player
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges.code import seal, unseal
from collecting_dominoes.text import LARGEST_IMPORT

VERSION = 1

_PLAYERS = TypeAdapter(list[Player])


def write_code(players: list[Player]) -> str:
    return seal(bytes([VERSION]) + zlib.compress(_PLAYERS.dump_json(players), 9))


def read_code(text: str) -> list[Player]:
    """`text` is the code, or a message with the whole link in it."""
    code = re.split("[^a-z0-9]", text.lower().rpartition("#/stars/")[2].strip())[0]
    try:
        content = unseal(code)
        if content[0] <= VERSION:
            return _PLAYERS.validate_json(
                zlib.decompressobj().decompress(content[1:], LARGEST_IMPORT)
            )
    except (ValueError, IndexError, zlib.error, DominoError):
        raise DominoError("stars_link_damaged") from None
    raise DominoError("newer_format", version=content[0])
