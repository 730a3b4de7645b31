"""Backups: one file with a device's games, sheets and players, which any device can restore."""

from collecting_dominoes.app.backups.service import Backups

__all__ = ["Backups"]
