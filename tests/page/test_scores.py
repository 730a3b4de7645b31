import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_grouping
from collecting_dominoes.rules import ALL_TILES
from tests.support.boxes import overlap
from tests.support.game_screen import figures, group, players, score_of, sheet_row
from tests.support.games import keeping, match_of, scored


def ungrouped(match, seat):
    """The round played out, with this seat's tiles all left unmatched."""
    return scored(keeping(match).group(seat, {}, done=True))


def second_round():
    """Ann has lost the first of two rounds heavily."""
    return ungrouped(match_of("Ann", "Bo", rounds=2), 0).deal(ALL_TILES)


def test_the_totals_that_decided_a_game_stand_under_the_winners_name(visit):
    match = keeping(second_round())
    match = scored(match.group(1, best_grouping(match.round.game.hands[1][:8]).lanes, done=True))
    child = visit((360, 640))
    child.sit_at(match, elsewhere=[1])
    child.sees("Bo wins!")
    assert match.sheet[-1][0] > match.sheet[-1][1]
    expect(players(child).get_by_role("strong")).to_have_text(figures(match.totals))
    expect(child.page.get_by_test_id("winner")).to_contain_text("Bo")
    expect(child.page.get_by_test_id("winner")).to_be_in_viewport(ratio=1)
    for name in "Ann", "Bo":
        expect(group(child, name)).not_to_contain_class("won")


def test_the_sheet_opens_during_a_round(visit):
    match = second_round()
    child = visit("phone")
    child.sit_at(match, elsewhere=[1])
    child.press("Score sheet")
    child.sees("Round 2 of 2")
    for row in 1, 2:
        expect(sheet_row(child, row)).to_have_text(figures(match.totals))


@pytest.mark.only("server")
def test_points_reach_the_score_group_by_group_and_a_tap_hurries_them(visit):
    match = scored(match_of("Ann", "Bo"))
    first = best_grouping(match.round.game.hands[0]).groups[0].points
    child = visit("phone", reduced_motion="no-preference")
    child.page.clock.install(time=0)
    child.page.clock.pause_at(3600)
    child.sit_at(match, elsewhere=[1])
    ann = group(child, "Ann")
    child.sees("Let’s count!")
    child.page.clock.run_for(500)
    expect(ann.get_by_test_id("gain")).to_have_text(f"+{first}")
    expect(score_of(child, "Ann")).to_have_text("0")
    child.page.clock.run_for(400)
    expect(score_of(child, "Ann")).to_have_text(str(first))
    ann.click()
    expect(score_of(child, "Ann")).to_have_text(str(match.totals[0]))


@pytest.mark.only("server")
def test_the_way_on_never_lies_where_done_was(visit):
    child = visit()
    sizes = (360, 640), (390, 844), (667, 375), (844, 390), (768, 1024), (1366, 768)

    def boxes(name):
        for width, height in sizes:
            child.page.set_viewport_size({"width": width, "height": height})
            yield child.button(name).bounding_box()

    child.sit_at(keeping(match_of("Ann", "Bo")), elsewhere=[1])
    done = list(boxes("Done"))
    child.change_match(scored)
    assert not any(map(overlap, done, boxes("Play again")))
