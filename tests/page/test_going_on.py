import pytest
from playwright.sync_api import expect

from collecting_dominoes.match import Match
from tests.support.game_screen import figures, score_of, set_hidden, watches_play
from tests.support.games import keeping, match_of, scored
from tests.support.homes import second_tab


def shows_scores(visitor, match):
    for name, score in zip(("Ann", "Bo"), figures(match.sheet[-1]), strict=True):
        expect(score_of(visitor, name)).to_have_text(score)


def test_a_phone_that_slept_or_reloaded_through_a_result_still_sees_it(visit):
    bo = visit("phone")
    bo.sit_at(keeping(match_of("Ann", "Bo", rounds=2)), elsewhere=[0])
    bo.button("Done").wait_for()
    set_hidden(bo, True)
    bo.change_match(lambda match: scored(match).deal())
    set_hidden(bo, False)
    for _ in "woken", "reloaded":
        bo.sees("The next round has begun. It’s your turn!")
        shows_scores(bo, bo.match)
        bo.page.reload()
    bo.press("Next round")
    bo.button("Draw").wait_for()
    bo.page.reload()
    bo.button("Draw").wait_for()


@pytest.mark.only("server")
def test_a_teachers_tab_keeps_a_result_and_a_big_screen_goes_on_by_itself(visit, server):
    teacher = visit()
    teacher.context.clock.install()
    teacher.sit_at(scored(match_of("Ann", "Bo", rounds=2)), elsewhere=[0, 1])
    first = teacher.game_id
    tv = second_tab(teacher, f"game/{first}/watch")

    def both_are_told(words):
        for tab in teacher, tv:
            tab.sees(words)
            shows_scores(tab, server.match(first))
        teacher.context.clock.fast_forward(9000)
        watches_play(tv)
        teacher.sees(words)
        teacher.press("Watch")
        watches_play(teacher)

    tv.sees("Round 1 of 2")
    teacher.change_match(Match.deal)
    both_are_told("The next round has begun")
    teacher.change_match(scored)
    rematch = teacher.page.request.post(f"{teacher.url}api/games/{first}/rematch").json()["id"]
    tv.page.reload()
    both_are_told("The next game has begun")
    assert teacher.game_id == tv.game_id == rematch
