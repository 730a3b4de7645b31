"""Fingers that stay down on a touch screen, and move."""


class Fingers:
    """`down` and `move` take the places of all the fingers that are down, in the same order."""

    def __init__(self, page, widths=()):
        self.session = page.context.new_cdp_session(page)
        self._widths = dict(enumerate(widths))

    def _send(self, kind, places):
        points = [
            {"x": x, "y": y, "id": at, "radiusX": self._widths.get(at, 20) / 2}
            for at, (x, y) in places
        ]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, *places):
        self._send("touchStart", enumerate(places))

    def move(self, *places):
        self._send("touchMove", enumerate(places))

    def up(self):
        self._send("touchEnd", [])

    def lift(self, finger, place):
        self._send("touchEnd", [(finger, place)])

    def cancel(self):
        self._send("touchCancel", [])

    def carry(self, start, end, resting=()):
        """Without letting go."""
        self.down(*resting, start)
        for part in 0.3, 0.6, 1:
            self.move(*resting, [a + part * (b - a) for a, b in zip(start, end, strict=True)])
