import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes.match import Match, Options, Seat
from tests.support.game_screen import own_hand, players, wall, watches_play
from tests.support.games import after, keeping, match_of, scored
from tests.support.homes import second_tab

pytestmark = pytest.mark.lan

CONTROLS = ":is(a, button, input, [role=radio]):visible"
MOVES = re.compile("^(Draw|Keep|Discard|Take .*|I am .*|Done)$")


class BigScreen:
    """A tab of a player's own browser, which notes anything that could bring it a hand."""

    def __init__(self, tab):
        self.tab, self.page, self.leaks, self.entered = tab, tab.page, [], set()
        self.page.on("request", self._check_request)
        self.page.on("popup", lambda popup: self.leaks.append(popup.url))

    def _check_request(self, request):
        if "authorization" in request.headers or request.url.endswith("/tokens"):
            self.leaks.append(request.url)

    def shows_no_hand(self):
        expect(self.page).to_have_url(re.compile("/watch$"))
        players(self.tab).or_(wall(self.tab)).first.wait_for()
        moves = self.page.get_by_role("button", name=MOVES)
        assert own_hand(self.tab).or_(moves).count() == 0
        assert self.leaks == []

    def press_everything(self, within="#screen"):
        """Each control here, and each control of whatever those open."""
        here, controls = self.page.url, self.page.locator(f"{within} {CONTROLS}")
        # From the last, since the first is the way out.
        for at in reversed(range(controls.count())):
            name = controls.nth(at).evaluate("it => it.ariaLabel ?? it.textContent")
            if name in self.entered:  # It leads to the same controls in every phase.
                continue
            controls.nth(at).click(force=True)
            self.page.mouse.move(0, 0)
            self.shows_no_hand()
            if within == "#screen" and self.page.get_by_role("dialog").is_visible():
                self.press_everything("dialog")
                self.entered.add(name)
            elif "/replay/" in self.page.url and self.page.url != here:
                self.page.get_by_role("slider", name="Move").wait_for()
                self.press_everything()
                self.tab.button("More").wait_for()
                self.entered.add(name)
                return  # The dialog that led there has closed.


@pytest.mark.slow
def test_nothing_on_a_big_screen_leads_to_a_hand_in_any_phase(visit):
    ann = visit()
    seats = [Seat(name="Ann"), Seat(name="Bo")]
    ann.sit_at(Match.lobby(seats, Options(rounds=2)), elsewhere=[1])
    ann.press("Make a new code")
    tv = second_tab(ann, f"game/{ann.game_id}/watch")
    screen = BigScreen(tv)
    phases = [
        (lambda match: match, "192.168.1.20"),
        (lambda match: after(match.deal(), "draw"), "Ann draws a tile"),
        (keeping, "Waiting for Ann and Bo"),
        (scored, "Round 1 of 2"),
        (Match.deal, "The next round has begun"),
    ]
    for change, words in phases:
        ann.change_match(change)
        tv.sees(words)
        screen.press_everything()
    watches_play(tv)
    ann.change_match(scored)
    tv.sees("Total")
    screen.press_everything()
    ann.press("Skip the sums")  # The settings were pressed too.
    ann.press("Play again")
    tv.sees("The next game has begun")
    screen.press_everything()
    watches_play(tv)
    assert tv.game_id == ann.game_id
    screen.shows_no_hand()


def test_back_a_reload_and_other_addresses_leave_a_big_screen_as_it_is(visit, server):
    ann = visit()
    ann.sit_at(scored(match_of("Ann", "Bo", rounds=2)), elsewhere=[1])
    ann.button("Next round").wait_for()
    game = ann.game_id
    ann.go(f"game/{game}/watch")
    screen = BigScreen(ann)
    expect(ann.link("Home")).to_be_hidden()
    ann.press("More")
    ann.press("Replay")
    ann.page.get_by_role("slider", name="Move").wait_for()
    ann.page.reload()
    server.run(server.home.services.rooms.change(game, lambda r: r.with_match(r.match.deal())))
    ann.press("Back to the game")
    ann.press("Watch")
    watches_play(ann)
    for _ in "replay", "big screen", "own seat", "start":
        ann.page.go_back()
        screen.shows_no_hand()
    for path in "games", f"review/{game}/1/0":
        ann.go(path)
        screen.shows_no_hand()

    ann.page.goto(ann.url)
    ann.press("Carry on")
    own_hand(ann).wait_for()
