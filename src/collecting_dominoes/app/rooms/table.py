"""A table: the people, codes, host and name that last from a match to its rematch."""

from typing import Literal

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError, NotFoundError
from collecting_dominoes.app.identity import Device, Holder
from collecting_dominoes.app.rooms.invitations import Invitation
from collecting_dominoes.match.fields import Model

WhyGone = Literal["seat_moved", "watcher_removed"]


class Table(Model):
    """Each room has a copy, and the latest room's is the true one. Devices are named by id."""

    model_config = Model.model_config | {"extra": "ignore"}

    host: str
    host_stays: bool = False
    """Whether the host opened it for others. If not, hosting goes with the host's last seat."""
    holders: tuple[Holder | None, ...]
    """By seat. A computer's seat has none."""
    watchers: tuple[str, ...] = ()
    gone: tuple[tuple[str, WhyGone], ...] = ()
    """The last few devices that are no longer at it."""
    invitations: tuple[Invitation, ...] = ()
    name: str = ""
    earlier: tuple[str, ...] = ()
    """The ids of the games played here before, oldest first. Any may have been deleted since."""

    @property
    def devices(self) -> set[str]:
        return {self.host, *self.watchers, *(holder.device for holder in self.holders if holder)}

    @property
    def is_shared(self) -> bool:
        """Whether it is meant for several devices."""
        return bool(self.name or self.invitations or len(self.devices) > 1)

    @property
    def host_is_seated(self) -> bool:
        return any(holder and holder.device == self.host for holder in self.holders)

    @property
    def code(self) -> str | None:
        """The code for joining or watching, which everyone at the table may pass on."""
        return next((i.code for i in self.invitations if i.seat is None and i.is_open), None)

    def invitation(self, code: str, device: Device) -> Invitation:
        for each in self.invitations:
            if each.code == code and each.is_open and each.used_by in (None, device.id):
                return each
        raise NotFoundError("no_such_code")

    def with_invitation(self, new: Invitation) -> "Table":
        """It replaces the one before, for the table or for the same seat."""
        others = (each for each in self.invitations if each.is_open and each.seat != new.seat)
        return self.changed(invitations=(*others, new))

    def with_watcher(self, device: Device) -> "Table":
        if device.id in self.devices:
            return self
        if len(self.watchers) >= limits.MOST_WATCHERS:
            raise LimitError("too_many_watchers", limit=limits.MOST_WATCHERS)
        return self.changed(watchers=(*self.watchers, device.id))

    def without_watcher(self, device: str) -> "Table":
        watchers = tuple(each for each in self.watchers if each != device)
        return self.changed(watchers=watchers)._left_by(device, "watcher_removed")

    def closed(self) -> "Table":
        """To newcomers. A code that moves a seat stays."""
        return self.changed(invitations=tuple(i for i in self.invitations if i.seat is not None))

    def _left_by(self, device: str, why: WhyGone) -> "Table":
        return self.changed(gone=(*self.gone, (device, why))[-limits.MOST_WATCHERS :])

    def with_seat_moved(self, seat: int, device: Device) -> "Table":
        """The seat's code is used up. A host whose last seat moves becomes a watcher."""
        holders = (*self.holders[:seat], device.hold(), *self.holders[seat + 1 :])
        invitations = tuple(
            each.model_copy(update={"used_by": device.id}) if each.seat == seat else each
            for each in self.invitations
        )
        moved = self.changed(holders=holders, invitations=invitations)
        if self.host_is_seated and not moved.host_is_seated and not self.host_stays:
            return moved.changed(host=device.id, watchers=(*self.watchers, self.host))
        old = self.holders[seat]
        return (
            moved._left_by(old.device, "seat_moved")
            if old and old.device not in moved.devices
            else moved
        )

    def after(self, game_id: str) -> "Table":
        """This table as the rematch of that game takes it over."""
        codes = tuple(each.prolonged() for each in self.invitations if each.is_open)
        return self.changed(earlier=(*self.earlier, game_id), invitations=codes)

    def seen_from(self, then: "Table") -> "Table":
        """As an earlier game shows it. Whoever was there then may still look, unless removed."""
        removed = {device for device, why in self.gone if why == "watcher_removed"}
        watchers = tuple(sorted({*self.watchers, *(then.devices - removed)}))
        return self.changed(earlier=then.earlier, watchers=watchers)

    def changed(self, **changes: object) -> "Table":
        return self.model_copy(update=changes)
