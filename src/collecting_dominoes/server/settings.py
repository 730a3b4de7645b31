"""How a server is set up."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from collecting_dominoes.bots.own import Entry
from collecting_dominoes.server.public import Public

STORAGE_MB = 4000


@dataclass(frozen=True)
class Settings:
    data: Path
    lan: bool = False
    allowed_hosts: tuple[str, ...] = ()
    own_bots: tuple[Entry, ...] = ()
    public: Public | None = None
    storage_mb: int = STORAGE_MB

    @property
    def listens_everywhere(self) -> bool:
        return self.lan or bool(self.public and self.public.proxies)

    @property
    def identity(self) -> str:
        """Tells one data folder's server from another's, without giving its path away."""
        return hashlib.sha256(bytes(Path(os.path.realpath(self.data)))).hexdigest()[:16]
