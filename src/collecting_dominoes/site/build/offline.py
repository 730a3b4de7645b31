"""The service worker, with the list of every file that it must keep."""

import base64
import hashlib
from pathlib import Path

from collecting_dominoes.site.build.assets import bundle
from collecting_dominoes.site.build.tools import PACKAGE, digest

SERVICE_WORKER = "service-worker.js"
# Every other file's name changes with its content.
FIXED_NAMES = {"index.html", "manifest.webmanifest", "licences.txt"}


def version_of(out: Path, document: str) -> str:
    return digest(f"{_files(out)}{document}".encode())


def write_service_worker(out: Path, version: str) -> None:
    source = PACKAGE / "site/browser" / SERVICE_WORKER
    (out / SERVICE_WORKER).write_bytes(bundle(source, {"FILES": _files(out), "VERSION": version}))


def _files(out: Path) -> list[dict[str, str | None]]:
    names = sorted(path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file())
    return [_entry(name, (out / name).read_bytes()) for name in names if name != SERVICE_WORKER]


def _entry(name: str, content: bytes) -> dict[str, str | None]:
    return {
        "url": name,
        "revision": digest(content) if name in FIXED_NAMES else None,
        "integrity": f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}",
    }
