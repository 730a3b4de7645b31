"""Lets Jupyter draw a value. The rules cannot import the drawing code, so it is set from above."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawable:
    __slots__ = ()

    _to_svg: ClassVar[Callable[[Any], str]]

    def _repr_svg_(self) -> str:
        return Drawable._to_svg(self)
