import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collecting_dominoes import best_score, parse_tiles
from collecting_dominoes.bots.roster import BOTS
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges import (
    Challenger,
    ClassChallenge,
    PuzzleChallenge,
    Rival,
    RoundChallenge,
    read_code,
    write_code,
)
from collecting_dominoes.learn.challenges.code import decode_with_check, encode_with_check
from collecting_dominoes.learn.challenges.kinds import MOST_IN_A_CLASS
from collecting_dominoes.match.seats import PICTURES
from collecting_dominoes.rules import ALL_TILES
from tests.support.errors import refusal
from tests.support.games import DATA

SAMPLES = json.loads((DATA / "formats" / "challenge-1.json").read_text(encoding="utf-8"))
ROUND, _, PUZZLE, _, LAND = (sample["code"] for sample in SAMPLES)
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"

names = st.text(st.characters(categories=["Ll", "Lu", "P", "Sm"]), max_size=20)
rows = st.lists(st.sampled_from(ALL_TILES), unique=True, min_size=1, max_size=14).map(tuple)
flags = st.booleans()


def challengers(scores):
    pictures = st.sampled_from(PICTURES)
    return st.builds(Challenger, name=names, picture=pictures, score=scores, helped=flags)


@st.composite
def rounds(draw):
    rival = st.builds(Rival, st.sampled_from(list(BOTS)), flags)
    rivals = tuple(draw(st.lists(rival, min_size=1, max_size=3)))
    seats, wall = st.integers(0, len(rivals)), tuple(draw(st.permutations(ALL_TILES)))
    who = draw(challengers(st.integers(-120, 232)))
    return RoundChallenge(who, wall, draw(seats), draw(seats), rivals, draw(flags), draw(flags))


challenges = st.one_of(
    rounds(),
    rows.flatmap(
        lambda row: st.builds(PuzzleChallenge, challengers(st.just(best_score(row))), st.just(row))
    ),
    st.builds(
        ClassChallenge,
        st.lists(rows, min_size=1, max_size=20).map(tuple),
        st.integers(0, 10**9),
        st.integers(1, 4),
    ),
)


def edited(code, old, new):
    return encode_with_check(decode_with_check(code).replace(old, new))


def meaning(sample):
    if said := sample.get("round"):
        wall, rivals = parse_tiles(said["wall"]), tuple(Rival(*each) for each in said["rivals"])
        who = Challenger(**said["challenger"])
        return RoundChallenge(**{**said, "challenger": who, "wall": wall, "rivals": rivals})
    if said := sample.get("puzzle"):
        return PuzzleChallenge(Challenger(**said["challenger"]), parse_tiles(said["hand"]))
    said = sample["class"]
    return ClassChallenge(**{**said, "hands": tuple(map(parse_tiles, said["hands"]))})


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_link_of_version_1_means_what_it_always_did(sample):
    assert read_code(sample["code"]) == meaning(sample)


@given(challenges)
def test_a_challenge_comes_back_whole_from_its_letters_and_digits(challenge):
    code = write_code(challenge)
    assert re.fullmatch("[a-z2-7]+", code)
    assert read_code(code) == challenge


@given(challenges, st.data())
def test_a_code_that_is_cut_off_or_has_a_letter_changed_lost_or_added_is_damaged(challenge, data):
    code = write_code(challenge)
    at = data.draw(st.integers(0, len(code) - 1))
    other = data.draw(st.sampled_from(ALPHABET.replace(code[at], "")))
    before, after = code[:at], code[at + 1 :]
    for damaged in before, before + after, before + other + after, before + other + code[at:]:
        assert refusal(read_code, damaged).code == "challenge_damaged"


@given(st.sampled_from(SAMPLES), st.data())
def test_any_bytes_under_a_right_check_are_read_or_plainly_refused(sample, data):
    content = bytearray(decode_with_check(sample["code"]))
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    try:
        challenge = read_code(encode_with_check(bytes(content)))
    except DominoError as error:
        assert error.code in ("challenge_damaged", "challenge_newer")  # noqa: PT017
    else:
        assert read_code(write_code(challenge)) == challenge


@pytest.mark.parametrize("ending", [".", ")!", "%2C", "_", "%C2%BB", "?from=chat", " see you"])
def test_what_a_messenger_leaves_after_a_code_is_passed_over(ending):
    assert read_code(ROUND.upper() + ending) == read_code(ROUND)


def test_a_later_version_or_a_bot_or_land_that_is_not_ours_is_newer():
    assert refusal(read_code, encode_with_check(b"\3 anything at all")).code == "challenge_newer"
    assert refusal(read_code, edited(ROUND, b"easy", b"os:x")).code == "challenge_newer"
    assert refusal(read_code, edited(LAND, b"pond", b"moon")).code == "challenge_newer"


@pytest.mark.parametrize("name", [b"<b>\x1b[</b>", b"<b\xe2\x80\xae</b>", b"<b>\xff\xff</b>"])
def test_a_name_in_a_link_is_checked_as_every_name_is(name):
    assert refusal(read_code, edited(PUZZLE, b"<b>Bo</b>", name)).code == "challenge_damaged"


def test_a_round_takes_under_seventy_letters():
    assert len(write_code(meaning(SAMPLES[0]))) < 70


@pytest.mark.parametrize("count", [0, MOST_IN_A_CLASS + 1])
def test_a_class_has_neither_no_puzzle_nor_too_many(count):
    hands = (parse_tiles("6-4 6-1"),) * count
    assert refusal(ClassChallenge, hands, sheet=1, level=1).code == "puzzle_count"
