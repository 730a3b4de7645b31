"""Prints the OpenAPI document, from which `make types` generates the page's types."""

import json
from typing import Any, cast

from collecting_dominoes.api import Home, create_app


def document() -> dict[str, Any]:
    return create_app(cast(Home, None)).openapi()  # No route is called, so none needs a home.


if __name__ == "__main__":
    print(json.dumps(document()))
