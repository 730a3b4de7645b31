"""How a server is set up."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    data: Path
    lan: bool = False
    allowed_hosts: tuple[str, ...] = ()

    @property
    def identity(self) -> str:
        """Tells one data folder's server from another's, without giving its path away."""
        return hashlib.sha256(bytes(self.data.resolve())).hexdigest()[:16]
