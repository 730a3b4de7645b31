"""How every error is answered: `{"code", "params", "message"}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from collecting_dominoes.app.errors import (
    ForbiddenError,
    LimitError,
    NotFoundError,
    StorageError,
    TooLargeError,
    UnknownTokenError,
)
from collecting_dominoes.app.store import StaleWriteError
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match.fields import malformed

_STATUS = {
    UnknownTokenError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    StaleWriteError: 409,
    TooLargeError: 413,
    LimitError: 429,
    StorageError: 503,
}
_FRAMEWORK_CODES = {404: "no_such_route", 405: "wrong_method"}


def error_response(error: DominoError, status: int | None = None) -> JSONResponse:
    status = status or _STATUS.get(type(error), 422)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status == 429 and "seconds" in error.params:
        headers["Retry-After"] = str(error.params["seconds"])
    return JSONResponse(error.as_json(), status, headers)


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(DominoError)
    async def domino_error(_: Request, error: DominoError) -> JSONResponse:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid_request(_: Request, error: RequestValidationError) -> JSONResponse:
        return error_response(malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def http_error(_: Request, error: HTTPException) -> JSONResponse:
        code = _FRAMEWORK_CODES.get(error.status_code, "unreadable_request")
        response = error_response(DominoError(code), error.status_code)
        response.headers.update(error.headers or {})
        return response
