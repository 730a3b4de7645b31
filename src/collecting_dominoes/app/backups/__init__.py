"""One file with all that a device has kept, which can be added to what another has."""

from collecting_dominoes.app.backups.service import Backups

__all__ = ["Backups"]
