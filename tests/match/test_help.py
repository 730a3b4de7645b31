import pytest

from collecting_dominoes.match import Match, Options, Seat, seating
from tests.support.games import keeping, match_of, scored


@pytest.mark.parametrize("hints", [True, False])
def test_a_person_whose_tiles_are_grouped_automatically_has_had_help(hints):
    seats = [Seat(auto_group=True), Seat(bot="medium")]
    match = keeping(Match.lobby(seats, Options(hints=hints)).deal())
    assert (match.phase, match.round.helped) == ("finished", (True, False))


def test_a_seat_that_a_computer_held_for_a_while_has_had_help():
    lent = seating.played_by(match_of("Ann", "Bo"), 1, "easy")
    assert scored(seating.played_by(lent, 1, None)).round.helped == (False, True)


def test_a_seat_that_only_moves_to_another_device_has_had_none():
    assert seating.played_by(match_of("Ann", "Bo"), 1, None).round.helped == (False, False)
