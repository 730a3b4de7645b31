"""Whatever the page names is drawn, and every animal is whole."""

import re
from typing import get_args

import pytest

from collecting_dominoes.learn.journey.lands import LANDS
from collecting_dominoes.markup import render
from collecting_dominoes.match.seats import AnimalPicture, PersonPicture
from collecting_dominoes.messages import languages, say
from tests.support.games import ROOT

DOCUMENT = render("page/index.html")
IDS = re.findall(r' id="([^"]+)"', DOCUMENT)
ANIMALS = [*get_args(PersonPicture), *get_args(AnimalPicture), "robot"]


def test_no_drawing_takes_anothers_name():
    assert len(IDS) == len(set(IDS))


@pytest.mark.parametrize("name", ANIMALS)
def test_an_animal_has_every_part_and_lines_in_every_language(name):
    assert {f"{name}-{part}" for part in ("tail", "body", "arm", "head")} <= set(IDS)
    for language in languages():
        lines = {say(f"line.{name}.{moment}", language) for moment in ("hello", "wins", "loses")}
        assert len(lines) == 3


def test_each_animal_has_a_voice_of_its_own():
    voices = re.findall(r'data-voice="((?:sine|triangle|square|sawtooth)(?: \d+){3})"', DOCUMENT)
    assert len(set(voices)) == len(ANIMALS)


def test_every_land_is_drawn():
    assert {f"{land.id}-skyline" for land in LANDS} <= set(IDS)


def test_every_icon_that_the_page_names_is_drawn():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.js"))
    named = set(re.findall(r'\b(?:icon|button|tool)\(\s*"([a-z]+)"', code))
    assert len(named) > 25
    assert {name for name in named if f"icon-{name}" not in IDS} == set()
