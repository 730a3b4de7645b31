import os
import shutil
import signal
from contextlib import ExitStack
from types import SimpleNamespace

import ifaddr
import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from collecting_dominoes.server.settings import Settings
from tests.support.api import Client, joined, open_lobby
from tests.support.browser import Visitor, find_chromium, launch, missing
from tests.support.homes import OnServer, OnSite
from tests.support.servers import HOME_NAME, LiveServer
from tests.support.shortcuts import StartedPython, serve_bundled, work_in_process
from tests.support.sites import StaticHost, build_once

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A run that was started in the background would pass on its deafness to Ctrl-C to each child.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COLLECTING_DOMINOES_DATA", str(tmp_path / "data"))


@pytest.fixture
def made_up_interfaces(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "VirtualBox Host-Only Adapter": "192.168.56.1",
        "eth0": "10.1.2.3",
        "eth1": "169.254.3.4",
        "eth2": ("fe80::1", 0, 0),
        "wlan0": "192.168.1.20",
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.fixture
def server(tmp_path, request, made_up_interfaces):
    lan = request.node.get_closest_marker("lan") is not None
    live = LiveServer(Settings(tmp_path, lan, (HOME_NAME,) if lan else ()))
    yield live
    live.stop()


@pytest.fixture
def device(server):
    """Makes devices: each has cookies of its own."""
    with ExitStack() as clients:
        yield lambda: clients.enter_context(Client(server.url))


@pytest.fixture
def client(device):
    return device()


@pytest.fixture
def lobby(device):
    """Ann hosts. Bo has joined on another device, and a television is watching."""
    host = open_lobby(device(), "Ann")
    code = host.view()["code"]
    return SimpleNamespace(
        host=host, code=code, guest=joined(device(), code, name="Bo"), tv=joined(device(), code)
    )


@pytest.fixture
def begun(lobby):
    lobby.host.send("POST", "/rounds", version=0).raise_for_status()
    return lobby


def pytest_generate_tests(metafunc):
    """A test of the page runs in both homes, unless it needs several devices or names one.

    The site must start Python for each, so there all but a few count as slow.
    """
    if "home" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker
        site = pytest.param("site", marks=() if marker("stands_for_site") else pytest.mark.slow)
        homes = ["server"] if marker("lan") else ["server", site]
        metafunc.parametrize(
            "home", marker("only").args if marker("only") else homes, indirect=True
        )


@pytest.fixture(scope="session")
def playwright():
    if os.environ.get("NO_BROWSER"):
        pytest.skip("NO_BROWSER is set")
    if not find_chromium():
        missing(
            "THE PAGE WAS NOT TESTED: Chromium is missing. Install it (apt install chromium,"
            " brew install chromium), or set CHROMIUM to the path of Chrome."
        )
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    if not shutil.which("node"):
        missing("THE SITE WAS NOT TESTED: it is built with Node.js 20 or later.")
    own = tmp_path_factory.getbasetemp()
    return build_once(own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own)


@pytest.fixture
def static_host(built_site):
    with StaticHost(built_site) as host:
        yield host


@pytest.fixture(scope="session")
def started_python(browser, built_site, tmp_path_factory):
    with StaticHost(built_site) as host:
        return StartedPython(browser, host, tmp_path_factory.mktemp("python"))


@pytest.fixture
def home(request, monkeypatch):
    is_first_visit = request.node.get_closest_marker("first_visit") is not None
    if request.param == "site":
        started = None if is_first_visit else request.getfixturevalue("started_python")
        return OnSite(request.getfixturevalue("static_host"), started)
    server = request.getfixturevalue("server")
    if not is_first_visit:
        serve_bundled(server)
        work_in_process(monkeypatch)
    return OnServer(server)


@pytest.fixture
def visit(browser, home):
    visitors = []

    def arrive(*arguments, at=home, **options):
        visitors.append(Visitor(browser, at, *arguments, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
