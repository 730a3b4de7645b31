"""Writes `docs/routes.md` from the OpenAPI document."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from print_openapi import document

PAGE = Path(__file__).parents[1] / "docs" / "routes.md"
Schema = dict[str, Any]

INTRO = """# HTTP routes

[HTTP](http.md) explains seats, tokens, views and errors. `make routes` writes this page from
`/openapi.json`, which also has each field's type. A name that ends in `?` may be left out.
"""


def page() -> str:
    api, rows = document(), defaultdict(list)
    for path, operations in api["paths"].items():
        for method, operation in operations.items():
            rows[operation["tags"][0]].append(_row(f"{method.upper()} {path}", operation))
    parts = [INTRO]
    for tag, lines in rows.items():
        parts += [
            f"## {tag}\n",
            "| Route | Does | Takes | Answers |\n|---|---|---|---|",
            *lines,
            "",
        ]
    parts += ["## Shapes\n", "| Shape | Fields |\n|---|---|"]
    parts += [
        f"| {name} | {_fields(shape)} |" for name, shape in api["components"]["schemas"].items()
    ]
    return "\n".join(parts) + "\n"


def _row(route: str, operation: Schema) -> str:
    query = [each for each in operation.get("parameters", []) if each["in"] == "query"]
    names = ", ".join(f"`{each['name']}{'' if each['required'] else '?'}`" for each in query)
    takes = [_content(operation.get("requestBody", {})), names and f"in the query: {names}"]
    answers = (
        f"{status} {_content(answer)}".strip()
        for status, answer in operation["responses"].items()
        if status != "default"
    )
    cells = (
        f"`{route}`",
        operation["description"],
        "; ".join(filter(None, takes)),
        "; ".join(answers),
    )
    return f"| {' | '.join(cells)} |"


def _content(body: Schema) -> str:
    prefixes = {
        "application/json": "",
        "application/x-ndjson": "lines of ",
        "text/event-stream": "events of ",
    }
    for media_type, content in body.get("content", {}).items():
        schema = content["schema"]
        is_file = media_type not in prefixes or schema.get("format") == "binary"
        return "a file" if is_file else prefixes[media_type] + _type(schema)
    return ""


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return " or ".join(map(_type, options))
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    return str(schema.get("type", "any"))


def _fields(shape: Schema) -> str:
    def field(name: str, schema: Schema) -> str:
        written = f"`{name}{'' if name in shape.get('required', ()) else '?'}`"
        return f"{written} ({_type(schema)})" if "$ref" in str(schema) else written

    return ", ".join(field(*each) for each in shape["properties"].items())


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
