"""Writes all of the site that is not Python: the page, its workers and its icons."""

import re
from collections.abc import Mapping
from pathlib import Path

from collecting_dominoes.api.about import facts
from collecting_dominoes.font import FONT
from collecting_dominoes.markup import render
from collecting_dominoes.messages import LANGUAGES_FOLDER
from collecting_dominoes.paper import printables
from collecting_dominoes.site.build import manifest, offline
from collecting_dominoes.site.build.assets import bundle, put
from collecting_dominoes.site.build.tools import PACKAGE

BROWSER = PACKAGE / "site/browser"
DOCUMENT = "site/browser/index.html"


def write(out: Path, constants: Mapping[str, object]) -> None:
    """Finish the site in `out`. `constants` tell the worker of the files that are there."""
    worker = put(out, "worker.js", bundle(BROWSER / "worker.js", constants, format="esm"))
    languages = {
        f"languages/{path.name}": put(out, f"languages/{path.name}", path.read_bytes())
        for path in sorted(LANGUAGES_FOLDER.glob("*.json"))
    }
    known = {"WORKER_URL": worker, "ABOUT": facts(), "LANGUAGES": languages}
    main = bundle(BROWSER / "main.js", known, format="esm")
    check = bundle(PACKAGE / "page/browser-check.js", target="es5")
    style = bundle(BROWSER / "site.css", external=["font.ttf"])
    font = put(out, "font.ttf", FONT.read_bytes())
    manifest.write_manifest(out)
    parts = {
        "main": put(out, "main.js", main),
        "check": put(out, "browser-check.js", check),
        "style": put(out, "style.css", style.replace(b"font.ttf", font.encode())),
        "icon": put(out, "icons/icon.svg", manifest.ICON.read_bytes()),
        "touch_icon": manifest.write_touch_icon(out),
        "policy": _content_policy(),
    }
    version = offline.version_of(out, render(DOCUMENT, version="", **parts))
    (out / "index.html").write_bytes(render(DOCUMENT, version=version, **parts).encode())
    offline.write_service_worker(out, version)


def _content_policy() -> str:
    """Allows the site's own files, and the style and script of a printable that takes its place."""
    paper = dict(re.findall(r"(\w+)-src ('sha256-.+?')", printables.content_policy()))
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {paper['script']};"
        f" style-src 'self' {paper['style']}; img-src 'self' blob:; connect-src 'self';"
        " font-src 'self'; worker-src 'self'; manifest-src 'self';"
        " base-uri 'none'; form-action 'self'"
    )
