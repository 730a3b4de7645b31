"""Why something was refused."""

import pytest

from collecting_dominoes import DominoError


def refusal(function, *arguments, **options):
    """The error that it must raise, which must also have words."""
    with pytest.raises(DominoError) as caught:
        function(*arguments, **options)
    assert str(caught.value)
    return caught.value
