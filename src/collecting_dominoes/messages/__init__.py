"""The message catalogue: every text that a player sees.

`languages/` has one file a language, shared with the page. `console.json` has the texts that only
the terminal and the library use, in English.

Private: it may change in any release.
"""

import json
from functools import cache
from pathlib import Path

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
    messages = catalogue(language)
    message = messages[key]
    if isinstance(message, dict):
        singular = str(messages["language.singular"]).split()
        message = message["one" if str(params["count"]).lstrip("-") in singular else "other"]
    return message.format_map(params)
