import json

import pytest

from collecting_dominoes import DominoError
from collecting_dominoes.match import read_record, write_record
from collecting_dominoes.match.record import read_parts, write_parts
from tests.support.games import DATA, keeping, match_of, scored

SAMPLE = (DATA / "formats" / "record-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("for_people", [False, True])
def test_a_record_reads_back_as_the_same_match_at_any_stage(for_people):
    dealt = match_of("Zoë", "easy", '"Cy"', rounds=2, first=1, open_hands=True)
    for match in (dealt, keeping(dealt, 5), keeping(dealt), scored(dealt), scored(dealt).deal()):
        assert read_record(write_record(match, for_people=for_people)) == match


def test_a_record_in_parts_reads_back_whole_and_a_move_changes_only_the_first():
    first = scored(match_of("Zoë", "easy", rounds=3).with_help(0))
    third = scored(first.deal()).deal()
    for match in (first, first.deal(), third, moved := keeping(third, 5)):
        assert read_parts(*write_parts(match)) == match
    record, past = write_parts(moved)
    assert (len(json.loads(record)["rounds"]), past) == (1, write_parts(third)[1])


def test_a_record_of_version_1_opens_whole():
    match = read_record(SAMPLE)
    assert [seat.name for seat in match.seats] == ["Zoë", ""]
    assert (match.phase, match.sheet) == ("finished", [(78, 86), (84, 51)])


def test_a_record_of_version_2_opens_whole_and_is_written_as_it_was():
    sample = (DATA / "formats" / "record-2.json").read_text(encoding="utf-8")
    match = read_record(sample)
    assert [played.helped for played in match.rounds] == [(False, False), (True, False)]
    assert match.sheet == [(78, 86), (84, 51)]
    assert write_record(match, for_people=True) == sample


def test_a_record_of_version_1_is_written_again_as_version_2():
    written = write_record(match := read_record(SAMPLE))
    assert (json.loads(written)["version"], read_record(written)) == (2, match)


def test_a_seat_that_version_1_grouped_automatically_had_help():
    record = json.loads(SAMPLE)
    for seat in record["seats"]:
        seat["auto_group"] = True
    assert read_record(json.dumps(record)).round.helped == (True, False)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda r: r["rounds"][1]["actions"].insert(2, "keep"), "round 2, move 3: “keep” is not"),
        (lambda r: r["rounds"][0].update(wall="6-6"), "round 1: A wall has all 28 tiles, not 1"),
        (lambda r: r["rounds"][1].update(first=0), "round 2: The first seat should be 1"),
        (lambda r: r["rounds"][0]["groupings"].pop(), "a grouping for each of the 2 seats"),
        (lambda r: r["rounds"][0]["groupings"][0].update(groups={"9": []}), "Zoë: 9 is not a suit"),
        (lambda r: r["rounds"].append(r["rounds"][0]), "round 3: The game is finished"),
        (lambda r: r.update(version=3), "newer release"),
        (lambda r: r.update(format="chess"), "not a record"),
        (lambda r: r.pop("seats"), "seats"),
    ],
)
def test_the_first_fault_in_a_record_is_named(spoil, message):
    record = json.loads(SAMPLE)
    spoil(record)
    with pytest.raises(DominoError, match=message):
        read_record(json.dumps(record))


@pytest.mark.parametrize("text", ["", SAMPLE[:200], "[" * 100_000, "null"], ids=range(4))
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(DominoError):
        read_record(text)
