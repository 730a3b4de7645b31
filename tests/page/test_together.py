import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_score
from tests.support.game_screen import (
    figures,
    own_hand,
    players,
    room_code,
    set_hidden,
    tiles_in,
    tiles_in_hands,
    wall,
)
from tests.support.games import after, keeping, match_of, scored
from tests.support.servers import HOME_NAME, eventually
from tests.support.two_devices import at_two_devices

pytestmark = pytest.mark.lan


@pytest.mark.slow
def test_three_devices_and_a_television_play_a_whole_game_and_a_rematch(visit):
    ann, bo, cy, tv = visit(), visit("phone", host=HOME_NAME), visit("tablet"), visit()
    ann.press("Play together")
    ann.page.get_by_label("Name").first.fill("Ann")
    ann.press("Open a table")
    ann.sees("192.168.1.20")
    expect(
        ann.page.get_by_role("img", name="QR code for joining").locator("path")
    ).to_have_attribute("d", re.compile("^M0 0"))
    assert bo.page.evaluate("isSecureContext") is False
    bo.press("Join with a code")
    bo.page.get_by_label("Room code").fill(room_code(ann).lower())
    bo.press("Find the table")
    for guest, name, animal in (bo, "Bo", "Frog"), (cy, "Cy", "Pig"):
        if guest is cy:
            guest.go(f"join/{room_code(ann)}")
        guest.press(animal)
        guest.page.get_by_label("Name").fill(name)
        guest.press("Join")
        guest.sees("Waiting for the host")
    tv.go(f"join/{room_code(ann)}")
    tv.press("Just watch")
    ann.press("Add a computer")
    ann.press("Medium computer")
    ann.page.get_by_role("radio", name="Bo").click()
    expect(players(ann)).to_have_count(4)
    ann.press("Play")

    people = [ann, bo, cy]
    eventually(lambda: ann.match.phase == "play")
    assert ann.match.round.first == 1
    while (match := ann.match).phase == "play":
        if (seat := match.round.game.to_move) < 3:
            people[seat].press(people[seat].next_button("Draw"))
            people[seat].press("Keep")
            expect(people[seat].button("Keep")).to_be_hidden()
            assert tiles_in(players(tv)).or_(tiles_in_hands(tv)).count() == 0
    bo.group_at_best()
    bo.sees("Waiting for Ann and Cy")
    expect(cy.page.get_by_role("img", name="Ready")).to_have_count(2)
    cy.group_at_best()
    ann.group_at_best()
    scores = figures(map(best_score, ann.match.round.game.hands))
    for screen in *people, tv:
        expect(screen.page.get_by_role("group").get_by_role("strong")).to_have_text(scores)

    finished = ann.game_id
    for person in bo, ann:
        person.press("Play again")
    for screen in bo, ann, tv:
        wall(screen).wait_for()
    assert bo.game_id == ann.game_id == tv.game_id != finished


def test_a_player_is_told_while_the_connection_is_down_and_comes_back_without_doing_anything(
    visit, server
):
    ann, bo = at_two_devices(visit, match_of("Ann", "Bo"))
    server.stop()
    bo.sees("The link is down")
    server.start()
    expect(bo.page.get_by_role("alert")).to_be_hidden()
    bo.context.set_offline(True)
    bo.sees("The link is down")
    ann.press("Draw")
    ann.press("Discard")
    bo.context.set_offline(False)
    bo.press("Take three-blank")
    ann.sees("Your turn")


def test_a_hidden_tab_closes_its_stream_and_catches_up_on_waking(visit, server):
    ann, bo = at_two_devices(visit, match_of("Ann", "Bo"))
    bo.sees("Ann starts")
    set_hidden(bo, True)
    eventually(lambda: len(server.home.services.streams.devices(ann.game_id)) == 1)
    ann.press("Draw")
    ann.press("Keep")
    set_hidden(bo, False)
    bo.sees("Your turn")


def test_a_stream_that_falls_silent_is_opened_again(visit):
    child = visit()
    child.page.clock.install()
    streams = []
    child.page.on("request", lambda sent: sent.url.endswith("/events") and streams.append(sent))
    child.sit_at(match_of("Ann", "easy"))
    child.next_button("Draw")

    def is_opened_again():
        child.page.clock.fast_forward(13_000)  # Each time, since an event restarts the wait.
        return len(streams) > 1

    eventually(is_opened_again)


def test_the_host_hands_an_absent_players_seat_to_the_computer_and_gives_it_back(visit):
    ann, bo = at_two_devices(visit, after(match_of("Ann", "Bo"), "draw", "keep"))
    bo.next_button("Draw")
    ann.press("Seats and devices")
    ann.press("Let the computer play")
    expect(bo.page.get_by_role("img", name="is played by the computer")).to_be_visible()
    eventually(lambda: ann.match.round.game.to_move == 0)
    assert tiles_in_hands(bo).count() == 0
    ann.press("Give the seat back")
    expect(tiles_in(own_hand(bo))).to_have_count(4)


def test_each_player_leaves_the_scores_when_ready(visit):
    ann, bo = at_two_devices(visit, scored(match_of("Ann", "Bo", rounds=2)))
    ann.press("Next round")
    ann.sees("Round 2 of 2")
    bo.sees("Round 1 of 2")
    bo.press("Next round")
    bo.sees("Your turn")


def test_the_view_for_a_big_screen_shows_no_hand_even_on_a_players_own_device(visit):
    ann = visit()
    ann.sit_at(after(keeping(match_of("Ann", "easy"), 10), "draw"))
    ann.go(f"game/{ann.game_id}/watch")
    ann.sees("Ann draws a tile")
    assert ann.tiles_shown() == set()
