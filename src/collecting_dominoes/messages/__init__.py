"""The message catalogue: every text that a player sees.

`languages/` has one file a language, shared with the page. `console.json` has the texts that only
the terminal and the library use, in English.

Private: it may change in any release.
"""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from babel.plural import PluralRule


class Message(TypedDict):
    """A key of the catalogue, and what fills its blanks."""

    code: str
    params: dict[str, int | str]


Catalogue = dict[str, str | dict[str, str]]

_FOLDER = Path(__file__).parent
LANGUAGES_FOLDER = _FOLDER / "languages"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in LANGUAGES_FOLDER.glob("*.json")))


@cache
def catalogue(language: str) -> Catalogue:
    paths = _FOLDER / "console.json", LANGUAGES_FOLDER / f"{language}.json"
    return {key: text for path in paths for key, text in json.loads(path.read_bytes()).items()}


def say(key: str, language: str = "en", /, **params: object) -> str:
    """The message `key`, in the plural form that `count` calls for, with its blanks filled."""
    message = catalogue(language)[key]
    if isinstance(message, dict):
        form = plural_rule(language)(int(str(params["count"])))
        message = message.get(form, message["other"])
    return message.format_map(params)


@cache
def plural_rule(language: str) -> "PluralRule":
    """CLDR's rule, which the page has too: it names the form that a count takes."""
    from babel import Locale  # Late, because a browser starts to play before it has Babel.

    return Locale.parse(language).plural_form
