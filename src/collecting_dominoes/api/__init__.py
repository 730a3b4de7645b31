"""The routes. Each reads a request, calls one service, and answers.

The routes are public. Their Python is private.
"""

from pydantic._internal import _decorators, _generate_schema

# Until every view is a `typing_extensions.TypedDict`.
vars(_generate_schema)["_SUPPORTS_TYPEDDICT"] = True
vars(_decorators)["get_bases"] = lambda tp: getattr(tp, "__orig_bases__", ())

from collecting_dominoes.api.app import create_app  # noqa: E402
from collecting_dominoes.api.home import Home  # noqa: E402

__all__ = ["Home", "create_app"]
