"""The page's scripts, styles and messages.

A class loads 275 of them for each pupil, and `StaticFiles` would send each through four threads.
"""

from pathlib import Path
from zlib import crc32

from fastapi import HTTPException, Request, Response
from starlette.routing import Route

from collecting_dominoes.font import FONT
from collecting_dominoes.messages import LANGUAGES_FOLDER

_PAGE = Path(__file__).parents[1] / "page"
# Not `mimetypes`: Windows may have .js registered as text, which browsers refuse to run.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FILES = {"/page/font.ttf": Path(str(FONT))} | {
    f"/{folder.name}/{file.relative_to(folder).as_posix()}": file
    for folder in (_PAGE, LANGUAGES_FOLDER)
    for file in folder.rglob("*")
    if file.suffix in _TYPES
}


async def _page_file(request: Request) -> Response:
    if not (file := _FILES.get(request.scope["path"])):
        raise HTTPException(404)
    content = file.read_bytes()
    headers = {"ETag": f'"{crc32(content):x}-{len(content):x}"'}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_TYPES[file.suffix])


async def _invitation(_: Request) -> Response:
    from collecting_dominoes.server.invitation_picture import invitation_picture

    headers = {"Cross-Origin-Resource-Policy": "cross-origin"}
    return Response(invitation_picture(), media_type="image/png", headers=headers)


ROUTES = (
    Route("/page/invitation.png", _invitation),
    Route("/page/{path:path}", _page_file),
    Route("/languages/{path}", _page_file),
)
