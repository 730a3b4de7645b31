from collecting_dominoes import Action
from collecting_dominoes.learn.review import judge, review
from tests.support.games import after, keeping, match_of, scored, wall_starting


def test_a_review_finds_the_blunder_and_the_tiles_that_should_move():
    wall = wall_starting("6-6 6-5 6-4  1-0 2-0 3-0  6-3 0-0 6-2 4-0 6-1")
    match = after(match_of("Ann", "Bo", wall=wall), *["draw", "keep"] * 4, "draw", "discard")
    match = scored(keeping(match).group(0, {}, done=True))
    looked_back = review(match.round, 0)
    good, blunder = looked_back["turns"]
    assert (good["number"], good["verdict"], good["chosen"]) == (2, "good", "keep")
    assert (blunder["number"], blunder["verdict"], blunder["tiles"]) == (3, "missed", ["6-1"])
    assert blunder["reason"]["params"] == {"tile": "6-1", "suit": 6, "count": 6}
    grouped = [tile for group in looked_back["best"]["groups"] for tile in group["tiles"]]
    assert sorted(looked_back["moved"]) == sorted(grouped)
    assert review(match.round, 1)["moved"] == []


def test_where_two_moves_are_about_equal_it_says_so():
    hopeless = after(match_of("Ann", "Bo"), *["draw", "discard", "draw", "keep"] * 10, "draw")
    for action in Action.KEEP, Action.DISCARD:
        turn = judge(hopeless.round.game.view(0), action)
        assert (turn["verdict"], turn["reason"]) == ("equal", None)
