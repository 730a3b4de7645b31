"""The application: rooms, sheets, the computers' turns, and who is listening.

It is given a store and workers, and knows nothing of HTTP, SQL, threads or processes.

Private: it may change in any release.
"""

from collecting_dominoes.app.services import Services
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.workers import Workers

__all__ = ["Services", "Store", "Workers"]
