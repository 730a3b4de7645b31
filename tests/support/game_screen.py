"""The parts of a game's screen, found by role and name."""

import re

ROOM_CODE = re.compile("^[A-Z]{6}$")
SUITS = re.compile("^(blanks|ones|twos|threes|fours|fives|sixes)$")

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def figure(number):
    return str(number).replace("-", "−")


def figures(numbers):
    return list(map(figure, numbers))


def group(visitor, name):
    """A lane, the unmatched tiles, or a player's result."""
    return visitor.page.get_by_role("group", name=name, exact=True)


def tiles_in(place):
    return place.locator("[data-tile]")


def own_hand(visitor):
    return visitor.page.get_by_role("region", name="Your tiles")


def tiles_in_hands(visitor):
    """In the player's own hand, and in any that is face up."""
    return tiles_in(visitor.page.get_by_test_id("hands"))


def wall(visitor):
    return visitor.page.get_by_role("img", name="The wall")


def players(visitor):
    return visitor.page.get_by_role("list", name="Players").get_by_role("listitem")


def score_of(visitor, name):
    return group(visitor, name).get_by_role("strong")


def sheet_row(visitor, at=-1):
    """The last row holds the totals."""
    sheet = visitor.page.get_by_role("region", name="Score sheet")
    return sheet.get_by_role("row").nth(at).get_by_role("cell")


def room_code(visitor):
    return visitor.page.get_by_text(ROOM_CODE).inner_text()


def watches_play(visitor):
    """Wait for a round that is being played, with no hand on the screen."""
    wall(visitor).wait_for()
    assert tiles_in_hands(visitor).count() == 0


def set_hidden(visitor, hidden):
    visitor.page.evaluate(SET_HIDDEN, hidden)
