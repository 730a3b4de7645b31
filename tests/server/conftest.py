from contextlib import ExitStack

import pytest

from tests.support.public import PublicServer


@pytest.fixture
def public(tmp_path):
    """Starts a public server on the test's data folder."""
    with ExitStack() as servers:
        yield lambda *given, **named: servers.enter_context(PublicServer(tmp_path, *given, **named))
