"""Firefox and WebKit, each as three verbs: open an address, run a script, and click at a point."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT_DRIVER = shutil.which("WebKitWebDriver")
XVFB = shutil.which("Xvfb")

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.type": 1,
    "network.trr.mode": 5,
}


@contextmanager
def _dead_end():
    """A port of our own that refuses everything: the proxy for whatever is not loopback."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    with _dead_end() as port:
        settings = dict(QUIET_FIREFOX)
        for scheme in ("http", "ssl"):
            settings[f"network.proxy.{scheme}"] = "127.0.0.1"
            settings[f"network.proxy.{scheme}_port"] = port
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
        (folder / "user.js").write_text("\n".join(lines))
        flags = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", folder
        env = {**os.environ, "HOME": str(folder), "LANG": "en_GB.UTF-8"}
        with _running(FIREFOX, *flags, env=env, stderr=subprocess.PIPE) as process:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            address = f"{next(filter(None, addresses))[0]}/session"
            link = websocket.create_connection(address, timeout=120, suppress_origin=True)
            with closing(link):
                yield _Firefox(link)


class _Firefox:
    """It speaks WebDriver BiDi itself, so it needs no driver, which Debian does not have."""

    def __init__(self, link):
        self._link = link
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._link.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        script = {"expression": f"(async () => JSON.stringify(await ({expression}) ?? null))()"}
        done = self._ask(
            "script.evaluate", **script, target={"context": self._tab}, awaitPromise=True
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def click(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        self._ask("input.performActions", context=self._tab, actions=[mouse])


@contextmanager
def webkit(folder):
    screen = XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"
    with _dead_end() as port, _running(*screen, stdout=subprocess.PIPE) as display:
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "LANG": "C.UTF-8",
            "no_proxy": "127.0.0.1,localhost",
            **dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{port}"),
        }
        # Given a driver's path, Selenium runs no manager, so it fetches and reports nothing.
        service = webdriver.WebKitGTKService(WEBKIT_DRIVER, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield _WebKit(driver)


class _WebKit:
    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get(url)

    def run(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
