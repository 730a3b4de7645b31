"""The routes as one ASGI application, the same in every home."""

from fastapi import FastAPI
from starlette.types import Lifespan

from collecting_dominoes.api import (
    about,
    backups,
    challenges,
    games,
    imports,
    joining,
    journey,
    learning,
    play,
    players,
    printing,
    records,
    score,
    seats,
    sheets,
    tables,
    trash,
)
from collecting_dominoes.api.errors import add_error_handlers
from collecting_dominoes.api.home import Home
from collecting_dominoes.api.openapi import DescribedApp
from collecting_dominoes.version import __version__

# A request is matched against these in order, so moves and heartbeats come first.
_ROUTES = (
    play,
    seats,
    games,
    imports,
    challenges,
    journey,
    about,
    trash,
    joining,
    records,
    score,
    sheets,
    learning,
    printing,
    players,
    backups,
    tables,
)


def create_app(home: Home, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = DescribedApp(
        title="Collecting Dominoes",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # Both of FastAPI's own pages load scripts from another host.
        redoc_url=None,
        # Otherwise it looks for a collector on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.home = home
    # `include_router` would build each route again at its first request, while players wait.
    app.router.routes += [route for module in _ROUTES for route in module.router.routes]
    add_error_handlers(app)
    return app
