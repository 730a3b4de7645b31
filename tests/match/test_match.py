import pytest

from collecting_dominoes import Action, best_score
from collecting_dominoes.match import Seat, public_view, seat_view
from tests.support.errors import refusal
from tests.support.games import keeping, match_of, scored


def match_view(match, seat):
    return seat_view(public_view(match), match, seat)


def test_a_match_goes_through_its_phases_and_the_start_moves_round():
    match = match_of("Ann", "Bo", "Cy", rounds=2, first=2)
    assert (match.phase, match.round.first) == ("play", 2)
    assert keeping(match).phase == "grouping"
    match = scored(match)
    assert (match.phase, match.winners) == ("scored", [])
    match = scored(match.deal())
    assert (match.phase, match.round.first) == ("finished", 0)
    assert match.totals == [sum(column) for column in zip(*match.sheet, strict=True)]
    assert match.rematch().round.first == 1


def test_the_highest_total_wins_and_equal_totals_share():
    match = keeping(match_of("Ann", "Bo"))
    nobody_groups = match.group(0, {}, done=True).group(1, {}, done=True)
    assert (nobody_groups.totals, nobody_groups.winners) == ([-70, -70], [0, 1])
    assert scored(match.group(0, {}, done=True)).winners == [1]


def test_nobody_moves_out_of_turn_or_deals_early_or_late():
    match = match_of("Ann", "Bo")
    assert refusal(match.act, 1, Action.DRAW).code == "not_your_turn"
    assert refusal(match.deal).code == "round_not_scored"
    assert refusal(match.rematch).code == "game_not_finished"
    assert refusal(scored(match).deal).code == "game_is_finished"


def test_the_version_counts_actions_and_phases_but_not_groupings():
    match = match_of("Ann", "Bo", rounds=2)
    assert match.group(0, {0: match.round.game.hands[0][:2]}, done=False).version == 0
    match = keeping(match)
    assert match.version == match.group(0, {}, done=True).version == 44 + 1
    assert (scored(match).version, scored(match).deal().version) == (46, 47)


def test_a_grouping_made_during_play_is_found_as_it_was_left():
    match = match_of("Ann", "Bo")
    lanes = {0: match.round.game.hands[0][:1]}
    assert refusal(match.group, 0, lanes, done=True).code == "done_too_early"
    assert match_view(keeping(match.group(0, lanes, done=False)), 0)["trays"] == {"0": ["0-0"]}


def test_done_can_be_withdrawn_until_all_are_done():
    match = keeping(match_of("Ann", "Bo")).group(0, {}, done=True).group(0, {}, done=False)
    match = match.group(1, {}, done=True)
    assert match.phase == "grouping"
    assert refusal(match.group(0, {}, done=True).group, 0, {}, done=False).code == "round_is_scored"


def test_tiles_are_grouped_only_for_computers_and_for_people_who_asked():
    seats = [Seat(name="Ann"), Seat(name="Bo", auto_group=True), Seat(bot="medium")]
    match = match_of("Ann", "Bo")
    played = keeping(match.lobby(seats, match.options).deal()).round
    assert played.done == (False, True, True)
    assert played.grouping(0).groups == ()
    assert played.grouping(1).score == best_score(played.game.hands[1])


def test_hands_are_shown_only_when_open_or_scored():
    hidden = keeping(match_of("Ann", "Bo"))
    assert match_view(hidden, 0)["hands"] is match_view(hidden, 0)["results"] is None
    assert len(match_view(scored(hidden), None)["hands"]) == 2
    assert match_view(match_of("Ann", "Bo", open_hands=True), 0)["hands"][1][0] == "2-0"


@pytest.mark.parametrize("name", ["x" * 41, "a\nb", "\x1b[2J", "\u202eevil", "\ud800"])
def test_a_name_is_one_short_line_of_text(name):
    assert refusal(Seat, name=name).code.startswith("name_")
