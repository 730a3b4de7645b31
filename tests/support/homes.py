"""The two homes as a test sees them: an address, and a way to reach behind the page."""

from copy import copy
from functools import cache
from urllib.parse import urljoin, urlsplit

from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.server.guard import COOKIE
from collecting_dominoes.site.build.assets import bundle
from collecting_dominoes.site.store import DEVICE, BrowserStore
from tests.support.games import ROOT

SHARED_STORE = "collecting-dominoes"

_FILL = """async ([database, { version, texts, labels, entries }]) => {
    const [name, index] = labels ? ["labels", "tags"] : ["entries", "indexKeys"];
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = ({ target: { result: db } }) => {
        const textStore = db.createObjectStore("texts");
        for (const [key, text] of Object.entries(texts)) textStore.put(text, key);
        const entryStore = db.createObjectStore(name, { keyPath: "key" });
        entryStore.createIndex(index, index, { multiEntry: true });
        for (const entry of labels ?? entries) entryStore.put(entry);
    };
    await new Promise((opened) => { opening.onsuccess = opened; });
    opening.result.close();
}"""


class OnServer:
    def __init__(self, server):
        self.host = server

    def address(self, name):
        return f"http://{name}:{self.host.port}/"

    def prepare(self, page, url):
        """Nothing is kept in the browser that makes a later visit quicker."""

    def device(self, page):
        (key,) = [each["value"] for each in page.context.cookies() if each["name"] == COOKIE]
        return Device(key)

    def rooms(self, page, work):
        return self.host.run(work(self.host.home.services.rooms))


class OnSite:
    """It reaches the store as another tab would."""

    def __init__(self, host, started_python=None):
        self.host, self._started_python = host, started_python

    def prepare(self, page, url):
        if self._started_python:
            self._started_python.give_to(page, self.host, url)

    def address(self, name):
        return self.host.url.replace("127.0.0.1", name)

    def device(self, page):
        return DEVICE

    def rooms(self, page, work):
        return finish(work(Rooms(store_in(page), InlineWorkers())))


def second_tab(visitor, path):
    other = copy(visitor)
    other.page = visitor.context.new_page()
    other.go(path)
    return other


def store_in(page):
    return BrowserStore(_IndexedDb(page))


def fill_store(page, sample):
    """Put a sample from `tests/data/formats` in the place of the site's store."""
    for name in SHARED_STORE, store_name(page):
        page.evaluate("name => void indexedDB.deleteDatabase(name)", name)
    page.evaluate(_FILL, [SHARED_STORE if sample["version"] == 1 else store_name(page), sample])


def store_name(page):
    return f"{SHARED_STORE} {urlsplit(urljoin(page.url, '.')).path}"


def finish(coroutine):
    """Run a coroutine that never has to wait. Playwright has this thread's event loop."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it waited")


class InlineWorkers:
    async def run(self, priority, work, *args):
        return work(*args)


class _IndexedDb:
    def __init__(self, page):
        self._page = page

    async def ask(self, operation, argument):
        opening = f"() => {{ {_store_js()}; return store.openStore(() => {{}}); }}"
        script = f"(asked) => (globalThis.storeUnderTest ??= ({opening})()).ask(...asked)"
        return self._page.evaluate(script, [operation, argument])


@cache
def _store_js():
    source = ROOT / "src/collecting_dominoes/site/browser/store.js"
    return bundle(source, globalName="store").decode()
