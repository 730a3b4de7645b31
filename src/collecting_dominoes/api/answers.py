"""Answers and bodies that are not plain JSON: how to send them, and how to describe them."""

from typing import Any

from fastapi import Response

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
EVENTS = "text/event-stream"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

UNBUFFERED = {"X-Accel-Buffering": "no"}
"""Tells nginx to pass each part on as it comes."""

_FILE = {"schema": {"type": "string", "format": "binary"}}


def encoded(content: bytes, status: int = 200) -> Response:
    """Send JSON that is already encoded. The route gives its type as `response_model`."""
    return Response(content, status, media_type=JSON)


def download(content: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def takes_file(*media_types: str) -> dict[str, Any]:
    """For `openapi_extra`: the request's body is a file."""
    return {"requestBody": {"required": True, "content": dict.fromkeys(media_types, _FILE)}}


def file_of(media_type: str) -> dict[str, Any]:
    """For `responses`: the answer is a file."""
    return {"description": "A file.", "content": {media_type: _FILE}}


def lines_of(line: object) -> dict[str, Any]:
    """For `responses`: the answer is JSON lines."""
    description = "JSON lines. The schema is that of one line."
    return {"description": description, "model": line, "content": {JSON_LINES: {}}}


def events_of(data: object) -> dict[str, Any]:
    """For `responses`: the answer is a stream of server-sent events."""
    description = "Server-sent events. The schema is that of one event's data."
    return {"description": description, "model": data, "content": {EVENTS: {}}}
