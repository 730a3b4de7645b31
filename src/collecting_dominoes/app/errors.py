"""The errors that only this layer raises. Each has its own HTTP status."""

from collecting_dominoes.errors import DominoError


class UnknownTokenError(DominoError):
    """The request needs a seat, and has no token for one."""


class ForbiddenError(DominoError):
    """The sender may not do this."""


class NotFoundError(DominoError):
    """There is no such thing, or none that the sender may know of."""


class TooLargeError(DominoError):
    """The request is past a limit of size."""


class LimitError(DominoError):
    """There have been too many of these for now."""


class StorageError(DominoError):
    """The disk or the database failed, so nothing was done."""
