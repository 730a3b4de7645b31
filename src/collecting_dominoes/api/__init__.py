"""The routes. Each reads a request, calls one service, and answers.

The routes are public. Their Python is private.
"""

from collecting_dominoes.api.app import create_app
from collecting_dominoes.api.home import Home

__all__ = ["Home", "create_app"]
