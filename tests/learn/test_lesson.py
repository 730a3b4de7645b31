from collecting_dominoes import Action, parse_tiles
from collecting_dominoes.learn.hints import play_hint
from collecting_dominoes.learn.lesson import lesson_match, lesson_step
from collecting_dominoes.learn.review import judge
from collecting_dominoes.match import read_record
from collecting_dominoes.messages import say
from tests.support.games import DATA


def followed(match):
    """The finished match, and each step with its view. Where there is no step, hints are taken."""
    taught, lanes = [], {}
    while match.phase != "finished":
        step, view = lesson_step(match), match.round.game.view(0)
        if (seat := match.bot_to_move) is not None:
            assert step is None
            bot, told = match.bot_turn(seat)
            match = match.act(seat, bot.choose(told))
        elif match.phase == "play":
            match = match.act(0, Action.parse((step or play_hint(view))["action"]))
        else:
            for tile in parse_tiles(step["tile"] or ""):
                lanes.setdefault(step["suit"], []).append(tile)
            match = match.group(0, lanes, done=not step["tile"])
        if step:
            assert say(step["says"]["code"], **step["says"]["params"])
            taught.append((step, view))
    return match, taught


def test_the_lesson_teaches_each_idea_in_turn_and_the_learner_wins():
    match, taught = followed(lesson_match())
    ideas = dict.fromkeys(
        idea for step, _ in taught for idea in (step["note"], step["says"]["code"].split(".")[1])
    )
    main = ["draw", "keep", "discard", "dead", "take", "groups", "unmatched"]
    assert [idea for idea in ideas if idea in main] == main
    assert match.winners == [0]


def test_every_move_is_taught_and_the_review_calls_each_choice_good():
    _, taught = followed(lesson_match())
    moves = [(view, Action.parse(step["action"])) for step, view in taught if step["action"]]
    turns = [judge(view, action) for view, action in moves if len(view.legal_actions) > 1]
    assert [(turn["number"], turn["verdict"]) for turn in turns] == [
        (number, "good") for number in range(1, 9)
    ]


def test_what_the_lesson_says_of_the_tiles_is_true():
    _, taught = followed(lesson_match())
    checked = {"lesson.keep", "lesson.keep_pair", "lesson.keep_both", "lesson.discard"}
    assert checked <= {step["says"]["code"] for step, _ in taught}
    for step, view in taught:
        code, suit = step["says"]["code"], step["says"]["params"].get("suit")
        held = {end: sum(end in tile for tile in view.hand) for end in view.drawn or ()}
        if code == "lesson.keep":
            assert held[suit] >= 2
        elif code == "lesson.keep_pair":
            assert held == {6: 0, 1: 1}
        elif code == "lesson.keep_both":
            assert held.keys() == {6, 2}
            assert all(held.values())
        elif code == "lesson.discard":
            assert held == {0: 0}
        elif step["note"] == "dead":
            assert [event.seat for event in view.events if event.kind == "dead"] == [0]


def test_a_lesson_stored_on_the_first_releases_deal_is_finished_with_no_move_forced():
    stored = read_record((DATA / "formats" / "lesson-1.json").read_text("utf-8"))
    assert stored.round.game.legal_actions() == (Action.KEEP, Action.DISCARD)
    _, taught = followed(stored)
    assert taught[0][0]["note"] == "groups"
    assert not any(step["action"] for step, _ in taught)


def test_a_learner_who_leaves_the_script_is_told_no_more_moves():
    match = lesson_match().act(0, Action.DRAW).act(0, Action.DISCARD)
    while (seat := match.round.game.to_move) is not None:
        assert lesson_step(match) is None
        match = match.act(seat, match.round.game.legal_actions()[-1])
