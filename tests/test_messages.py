import json
import re

import pytest

from collecting_dominoes.messages import LANGUAGES_FOLDER, catalogue, languages, say
from tests.support.games import ROOT


def shared(language):
    return json.loads((LANGUAGES_FOLDER / f"{language}.json").read_bytes())


def named_in(suffix, pattern):
    files = (ROOT / "src").rglob(f"*.{suffix}")
    return {key for file in files for key in re.findall(pattern, file.read_text("utf-8"))}


def blanks(message):
    forms = message if isinstance(message, dict) else {"": message}
    return {form: set(re.findall(r"{(\w+)}", text)) for form, text in forms.items()}


def test_every_message_that_the_code_names_is_in_the_catalogue():
    said = r'\bsay\(\s*"([\w.]*\w)"'
    assert named_in("js", said) | named_in("html", said) <= shared("en").keys()
    codes = named_in("py", r'(?<!Value)Error\(\s*"([a-z_]+)"')
    assert named_in("py", said) | {f"error.{code}" for code in codes} <= catalogue("en").keys()


@pytest.mark.parametrize("language", languages())
def test_no_language_misses_a_message_a_plural_or_a_blank(language):
    english, other = shared("en"), shared(language)
    assert other.keys() == english.keys()
    assert [key for key in english if blanks(english[key]) != blanks(other[key])] == []


def test_the_count_chooses_the_plural():
    assert [say("tiles", count=count) for count in (0, 1, 2)] == ["0 tiles", "1 tile", "2 tiles"]
