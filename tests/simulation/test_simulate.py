import json
from dataclasses import asdict

import numpy as np
import pytest

from collecting_dominoes import Action, DominoError, Grouping, parse_tiles
from collecting_dominoes.bots.baselines import KeeperBot, RandomBot
from collecting_dominoes.rules import Group
from collecting_dominoes.simulation import simulate
from tests.support.errors import refusal
from tests.support.games import ROOT
from tests.support.terminal import run


class NeverGroups(KeeperBot):
    def group(self, hand):
        return {}


class Boasts(KeeperBot):
    def group(self, hand):
        return Grouping((Group(6, parse_tiles("6-6 6-5 6-4 6-3 6-2 6-1 6-0")),), ())


class OnlyDraws(KeeperBot):
    def choose(self, view):
        return Action.DRAW


class Crashes(KeeperBot):
    def choose(self, view):
        return view.legal_actions[9]


@pytest.mark.parametrize(("players", "share"), [(2, 0.518), (3, 0.352), (4, 0.274)])
def test_medium_wins_its_known_share_against_keepers(players, share):
    results = simulate(["medium", *["keeper"] * (players - 1)], 200_000, seed=1)
    assert results.results[0].win_share == pytest.approx(share, abs=0.004)
    assert sum(bot.win_share for bot in results.results) == pytest.approx(1)
    assert results.decisions == 200_000 * 2 * (28 - 3 * players)


def test_of_three_keepers_the_first_seat_wins_most_and_no_bot_gains_by_it():
    results = simulate(["keeper"] * 3, 90_000, seed=1)
    assert results.seats[0].win_share == pytest.approx(0.565, abs=0.01)
    assert [bot.win_share for bot in results.results] == pytest.approx([1 / 3] * 3, abs=0.006)


def test_the_two_engines_agree():
    plain, batched = (
        simulate([RandomBot] * 3, 600, 1, workers=1),
        simulate(["random"] * 3, 10**5, 1),
    )
    assert plain.decisions / 600 == pytest.approx(batched.decisions / 10**5, abs=0.3)
    assert plain.results[0].mean_score == pytest.approx(batched.results[0].mean_score, abs=2.5)


@pytest.mark.parametrize("bots", [["random", "medium"], ["easy", "random", "keeper"]])
def test_one_seed_gives_one_result_on_any_number_of_cores(bots):
    assert simulate(bots, 61, -3, workers=1) == simulate(bots, 61, -3, workers=2)
    assert simulate(bots, 61, 3, workers=1) != simulate(bots, 61, 4, workers=1)


@pytest.mark.parametrize("games", [1, 2, 7, 24_577])
def test_exactly_the_games_asked_for_are_played_and_reported(games):
    progress = []
    results = simulate(["keeper"] * 3, games, progress=progress.append)
    assert results.games == progress[-1] == results.decisions / 38 == games


@pytest.mark.parametrize("paired", [False, True])
def test_the_interval_holds_the_true_share_about_95_times_in_100(paired):
    bots = ["medium", "keeper"]
    truth = simulate(bots, 10**6, 0, paired=True).results[0].win_share
    intervals = [simulate(bots, 2000, s, paired=paired).results[0].interval for s in range(1, 201)]
    assert 180 <= sum(low <= truth <= high for low, high in intervals) <= 198


@pytest.mark.parametrize("bot", ["keeper", KeeperBot])
def test_on_paired_deals_equal_bots_win_equally(bot):
    def mean_scores(paired):
        results = simulate([bot] * 3, 30, 1, paired=paired, workers=1).results
        return {round(result.mean_score, 6) for result in results}

    assert (len(mean_scores(paired=True)), len(mean_scores(paired=False))) == (1, 3)


def test_each_bots_own_grouping_is_scored():
    mine = simulate(["keeper", NeverGroups], 10, workers=1).results[1]
    assert (mine.bot, mine.win_share, mine.mean_score) == ("NeverGroups", 0, -70)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Boasts, "Boasts failed: .* is not in this hand"),
        (OnlyDraws, "OnlyDraws failed: “draw” is not allowed"),
        (Crashes, r"IndexError.*test_simulate.py, line \d+"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("hard", "no computer player called “hard”"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(bot, message):
    with pytest.raises(DominoError, match=message):
        simulate([bot, "keeper"], 20, seed=1, workers=1)


@pytest.mark.parametrize("bots", [["easy", "keeper"], ["random", "keeper"]])
def test_numpys_values_mean_what_pythons_do(bots):
    given = simulate(np.array(bots), np.uint8(4), np.int64(1), paired=np.True_, workers=np.int8(1))
    assert given == simulate(bots, 4, 1, paired=True)
    assert json.dumps(asdict(given))


@pytest.mark.parametrize(
    ("argument", "values"),
    [
        ("bots", [None, "medium,keeper", {"easy", "keeper"}, ["easy"], ["easy", 3], [[], []]]),
        ("games", [None, "2", 2.0, 0, np.arange(2)]),
        ("seed", ["a", 1.5, [1]]),
        ("paired", ["no", np.arange(2)]),
        ("workers", ["2", 1.5, -1]),
        ("progress", [True, "bar"]),
    ],
)
def test_a_wrong_argument_is_refused_by_name(argument, values):
    for value in values:
        arguments = {"bots": ["keeper"] * 2, "games": 2, argument: value}
        assert refusal(simulate, **arguments).argument == argument


def test_the_manuals_own_bot_runs_from_the_command_line():
    source = (ROOT / "examples" / "collector.py").read_text("utf-8")
    assert source.split('"""\n\n', 1)[1] in (ROOT / "docs" / "library.md").read_text("utf-8")
    bots = "examples.collector:Collector,random"
    result = run("simulate", "--bots", bots, "--games", 60, "--seed", 1, "--json")
    answer = json.loads(result.stdout)
    assert answer.keys() == {"games", "decisions", "results", "seats"}
    assert answer["results"][0].keys() == {"bot", "win_share", "interval", "mean_score"}
    assert answer["seats"][0].keys() == {"win_share", "mean_score"}
    assert answer["results"][0]["interval"][0] > 0.5
