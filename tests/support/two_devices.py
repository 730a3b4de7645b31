"""A game at two devices. It needs a server that acts as with --lan."""

from tests.support.game_screen import players, room_code
from tests.support.servers import HOME_NAME


def at_two_devices(visit, match):
    host, guest = visit(), visit("phone", host=HOME_NAME)
    host.sit_at(match)
    host.press("Seats and devices")
    seat = host.page.get_by_role("dialog").get_by_role("group", name="Bo")
    host.click(seat.get_by_role("button", name="Move to another device"))
    guest.go(f"join/{room_code(host)}")
    guest.press("I am Bo")
    host.press("Close")
    players(guest).first.wait_for()
    return host, guest
