"""A room as one caller may see it."""

from typing import Any

from fastapi import Response
from pydantic_core import to_json

from collecting_dominoes.learn.lesson import lesson_step
from collecting_dominoes.server.keys import Device
from collecting_dominoes.server.room import Caller, Room
from collecting_dominoes.table import seat_view


def view_json(room: Room, caller: Caller) -> bytes:
    seat = room.admit(caller)
    in_lesson = room.company.is_lesson and seat == 0
    return to_json(
        {
            **seat_view(room.public_view, room.table, seat),
            "id": room.id,
            "revision": room.revision,
            "host": room.company.host == caller.device.id,
            "held": room.held_by(caller.device),
            "lent": room.lent,
            "code": room.company.code,
            "is_lesson": room.company.is_lesson,
            "lesson": lesson_step(room.table) if in_lesson else None,
            "rematch": room.company.rematch,
        }
    )


def view(room: Room, caller: Caller) -> Response:
    return Response(view_json(room, caller), media_type="application/json")


def admission(room: Room, device: Device) -> dict[str, Any]:
    return {"id": room.id, "tokens": room.tokens_for(device)}


def download(content: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def takes_file(media_type: str) -> dict[str, Any]:
    """Describes a route whose body is a file, as it is on the disk."""
    return {"requestBody": {"required": True, "content": {media_type: {"schema": {}}}}}
