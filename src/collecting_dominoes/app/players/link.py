"""Players' stars, or pupils' cards, as the code of a link that takes them to another device."""

import re
import zlib

from collecting_dominoes.app.players.roster import Player
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.learn.challenges.code import decode_with_check, encode_with_check
from collecting_dominoes.match.fields import Model
from collecting_dominoes.text import LARGEST_IMPORT

VERSION = 1


class Transfer(Model):
    players: list[Player]
    cards: list[Card]


def write_code(transfer: Transfer) -> str:
    text = transfer.model_dump_json(exclude_none=True)
    return encode_with_check(bytes([VERSION]) + zlib.compress(text.encode(), 9))


def read_code(text: str) -> Transfer:
    """`text` is the code, or a message with the whole link in it."""
    code = re.split("[^a-z0-9]", text.lower().rpartition("#/stars/")[2].strip())[0]
    try:
        content = decode_with_check(code)
        if content[0] <= VERSION:
            return Transfer.model_validate_json(
                zlib.decompressobj().decompress(content[1:], LARGEST_IMPORT)
            )
    except (ValueError, IndexError, zlib.error, DominoError):
        raise DominoError("stars_link_damaged") from None
    raise DominoError("newer_format", version=content[0])
