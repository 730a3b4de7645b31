"""Corrects the OpenAPI document that FastAPI writes."""

from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from collecting_dominoes.api.answers import JSON
from collecting_dominoes.errors import Error

_ANY_ERROR: dict[int | str, dict[str, Any]] = {
    "default": {
        "description": "An error. Nothing has changed.",
        "content": {JSON: {"schema": {"$ref": "#/components/schemas/Error"}}},
    }
}
"""Every route's `responses`. With it, FastAPI leaves out its own 422 body, which is never sent."""


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        for route in self.routes:
            if isinstance(route, APIRoute):
                route.responses = _ANY_ERROR | route.responses
        document = super().openapi()
        document["components"]["schemas"]["Error"] = TypeAdapter(Error).json_schema()
        for operations in document["paths"].values():
            for operation in operations.values():
                for response in operation["responses"].values():
                    _keep_own_media_type(response.get("content", {}))
        return document


def _keep_own_media_type(content: dict[str, Any]) -> None:
    """FastAPI files an answer's schema under JSON, even if the route names another media type."""
    for media_type in content.keys() - {JSON}:
        as_json = content.pop(JSON, None)
        content[media_type] = content[media_type] or as_json
