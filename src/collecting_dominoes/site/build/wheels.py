"""The libraries that the site ships, each checked against its pinned hash on every build."""

import hashlib
import re
import sys
import tempfile
import zipfile
from pathlib import Path

from collecting_dominoes.site.build.tools import CACHE, ROOT, BuildError, digest, run, write_cached

PINS = ROOT / "requirements" / "site.txt"

_PIP = (
    "pip download --quiet --disable-pip-version-check --require-hashes --no-deps "
    "--only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32 "
    # MarkupSafe has no wheel for Pyodide. Any other will do, without its C part.
    "--platform manylinux_2_28_x86_64"
)


def wheels(pins: Path = PINS, cache: Path = CACHE) -> list[zipfile.ZipFile]:
    pinned = pins.read_bytes()
    folder = cache / "wheels" / digest(pinned)
    if not (folder / "complete").exists():
        _download(pins, folder)
    hashes = re.findall(r"--hash=sha256:(\w+)", pinned.decode())
    paths = sorted(folder.glob("*.whl"))
    for path in paths:
        if hashlib.sha256(path.read_bytes()).hexdigest() not in hashes:
            raise BuildError(f"{path} does not match its hash in {pins.name}. Delete its folder.")
    return [zipfile.ZipFile(path) for path in paths]


def _download(pins: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as into:
        run("fetch the wheels", sys.executable, "-m", *_PIP.split(), "-r", pins, "-d", into)
        for path in Path(into).iterdir():
            write_cached(folder / path.name, path.read_bytes())
    write_cached(folder / "complete", b"")
