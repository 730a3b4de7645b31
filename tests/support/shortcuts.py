"""What spares most tests the seconds of a cold start. Other tests make that start."""

import pickle
from functools import cache
from urllib.parse import urljoin

from starlette.responses import Response
from starlette.routing import Route

from collecting_dominoes.errors import DominoError
from collecting_dominoes.server import workers
from collecting_dominoes.site.build.assets import bundle
from tests.support.games import ROOT

ENTRIES = {"main.js": "text/javascript", "main.css": "text/css"}

TAKE_MEMORY = """async () => {
    for (;; await new Promise((wake) => setTimeout(wake, 100))) {
        const name = (await caches.keys()).find((each) => each.startsWith("python-start"));
        const [key] = name ? await (await caches.open(name)).keys() : [];
        if (!key) continue;
        const href = URL.createObjectURL(await (await caches.match(key)).blob());
        Object.assign(document.createElement("a"), { href, download: "memory" }).click();
        return { name, key: key.url, origin };
    }
}"""
GIVE_MEMORY = """async ({ name, key, origin }) => {
    const here = (text) => text.replace(origin, location.origin);
    await (await caches.open(here(name))).put(here(key), await fetch("memory"));
}"""


def work_in_process(monkeypatch):
    """Worker processes are slow to start. A job must still be fit to go there and back."""

    def carried(value):
        return pickle.loads(pickle.dumps(value))

    async def send(_, work):
        try:
            return carried(carried(work)())
        except DominoError as error:
            raise carried(error) from None

    monkeypatch.setattr(workers._Pool, "_send", send)


def serve_bundled(server):
    """The page comes as two files in place of two hundred."""
    for entry, kind in ENTRIES.items():
        route = Route(f"/page/{entry}", Response(_bundled(entry), media_type=kind))
        server.app.router.routes.insert(0, route)


@cache
def _bundled(entry):
    return bundle(
        ROOT / "src/collecting_dominoes/page" / entry,
        format="esm",
        minify=False,
        external=["font.ttf"],
    )


class StartedPython:
    """The memory that the site keeps from a first visit, to hand to other visitors."""

    def __init__(self, browser, host, folder):
        self._file = folder / "memory"
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(host.url)
            with page.expect_download(timeout=120_000) as started:
                self._place = page.evaluate(TAKE_MEMORY)
            started.value.save_as(self._file)

    def give_to(self, page, host, url):
        host.put_beside(self._file)
        page.goto(urljoin(url, "/"))
        page.evaluate(GIVE_MEMORY, self._place)
