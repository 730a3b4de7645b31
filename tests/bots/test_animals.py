from random import Random

import pytest

from collecting_dominoes import Game, parse_tiles
from collecting_dominoes.bots import make_bot
from collecting_dominoes.bots.animals import ANIMALS
from collecting_dominoes.cli.terminal.seating import new_match
from collecting_dominoes.match.seats import PICTURES, Seat, with_pictures
from collecting_dominoes.rules.tiles import shuffled_tiles

HANDS = [shuffled_tiles(Random(seed))[: seed % 18] for seed in range(90)]


def test_each_animal_scores_what_it_did_when_released():
    totals = [sum(make_bot(name).group(hand).score for hand in HANDS) for name in ANIMALS]
    assert totals == [2060, 2054, 2831, 3118, 3300, 3479, 3623]


@pytest.mark.parametrize("name", ANIMALS)
def test_an_animals_grouping_depends_on_its_tiles_alone(name):
    def groups(seed, hand):
        return {group.suit: set(group.tiles) for group in make_bot(name, seed).group(hand).groups}

    assert all(groups(1, hand) == groups(2, hand[::-1]) for hand in HANDS)


@pytest.mark.parametrize("name", ANIMALS)
def test_an_animal_plays_the_same_with_any_seed(name):
    game = Game.deal(seed=4)
    while not game.is_over:
        (action,) = {make_bot(name, seed).choose(game.view(game.to_move)) for seed in range(4)}
        game = game.apply(action)


def test_the_penguin_finds_a_better_grouping_than_the_camel():
    hand = parse_tiles("5-5 5-3 5-2 5-1 3-3 3-0")
    assert make_bot("desert-camel").group(hand).score == 28
    assert make_bot("snow-penguin").group(hand).score == 36


def test_an_animal_has_its_own_picture_unless_that_is_taken():
    seats = with_pictures([Seat(), Seat(bot="pond-duck"), Seat(bot="pond-duck")])
    assert [seat.picture for seat in seats] == ["fox", "duck", "owl"]


def test_people_are_offered_no_animals_picture():
    assert not {animal.picture for animal in ANIMALS.values()} & set(PICTURES)


def test_an_animal_can_be_seated_in_the_terminal_and_a_child_called_mouse_is_a_person():
    assert [seat.bot for seat in new_match("Mouse,meadow-mouse", 1).seats] == [None, "meadow-mouse"]
