import json
import re
from random import Random

import pytest

from collecting_dominoes.match import Match, Options, Seat, public_view, seat_view
from collecting_dominoes.match.views import MomentView, OptionsView, SeatView
from collecting_dominoes.rules.itemised import written
from collecting_dominoes.rules.tiles import shuffled_tiles
from tests.support.games import after, match_of, scored

NAMES = ("Ann", "Bo", "Cy", "Di")


def view_of(match, seat):
    return seat_view(public_view(match), match, seat)


def moments_in(view):
    """Each of `recent` made whole, by how many events there had been."""
    first = len(view["events"]) - len(view["recent"]) + 1
    whole = {}
    return {count: (whole := whole | shown) for count, shown in enumerate(view["recent"], first)}


def random_states(players, **options):
    """The match after the deal, and after each action of one round."""
    random = Random(players)
    states = [match_of(*NAMES[:players], wall=shuffled_tiles(random), **options)]
    while not (game := states[-1].round.game).is_over:
        states.append(states[-1].act(game.to_move, random.choice(game.legal_actions())))
    return states


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_recent_moment_is_what_the_seat_was_shown_then(players, seat, open_hands):
    states = random_states(players, open_hands=open_hands)
    views = [view_of(match, seat) for match in states]
    then = {
        len(view["events"]): {field: view[field] for field in MomentView.__annotations__}
        for view in views
    }
    for view in (*views, view_of(scored(states[-1]), seat)):
        moments = moments_in(view)
        assert len(moments) == min(len(view["events"]), 4 * players) + 1
        for count, moment in moments.items():
            if count in then:
                assert moment == then[count]
            else:
                assert view["events"][count]["kind"] == "dead"


def test_a_discard_still_lies_there_in_the_moment_before_it_dies():
    match = after(match_of("Ann", "Bo"), "draw", "discard", "draw", "discard")
    view = view_of(match, 0)
    anns, bos = ({"seat": seat, "tile": str(match.round.wall[6 + seat])} for seat in (0, 1))
    *_, before, now = moments_in(view).values()
    assert view["events"][-1] == {"kind": "dead", **anns}
    assert now["discards"] == [bos]
    assert before == {**now, "discards": [anns, bos]}


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_recent_moments_hold_no_hidden_tile_even_once_the_round_is_scored(players, seat):
    states = random_states(players)
    for match in (*states, scored(states[-1])):
        game = match.round.game
        own = set(written(() if seat is None else game.hands[seat]))
        discarded = set(written(event.tile for event in game.events if event.kind == "discard"))
        sent = set(re.findall(r"[0-6]-[0-6]", json.dumps(view_of(match, seat)["recent"])))
        assert own <= sent <= own | discarded


def test_a_moment_names_only_what_changed():
    view = view_of(after(match_of("Ann", "Bo"), "draw", "keep"), 1)
    assert view["recent"][1:] == [{"wall_count": 21}, {"to_move": 1, "hand_sizes": [4, 3]}]


def test_a_lobby_has_no_moments():
    assert view_of(Match.lobby([Seat()], Options()), 0)["recent"] == []


@pytest.mark.parametrize(("model", "view"), [(Seat, SeatView), (Options, OptionsView)])
def test_the_type_of_a_dumped_model_names_all_its_fields(model, view):
    assert view.__annotations__.keys() == model.model_fields.keys()
