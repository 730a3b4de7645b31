"""Writes `python/`: Pyodide, and all the Python that it runs, in the packs that `packs.toml` lists.

A pack is a line of JSON that gives each file's path and size, then the files end to end.
`browser/packs.js` reads it.
"""

import fnmatch
import json
import re
import tomllib
import zipfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from collecting_dominoes.messages import languages
from collecting_dominoes.site.build.assets import put
from collecting_dominoes.site.build.bytecode import compiled
from collecting_dominoes.site.build.tools import PACKAGE, PYODIDE, Files, gzipped

FIRST = "first"

_PLAN = tomllib.loads(Path(__file__).with_name("packs.toml").read_text("utf-8"))


def write(out: Path, wheels: list[zipfile.ZipFile]) -> dict[str, object]:
    """Returns what the worker must know, as `browser/built.d.ts` describes it."""

    def place(name: str, suffix: str, content: bytes) -> dict[str, object]:
        return {"url": put(out, f"python/{name}.{suffix}", content), "size": len(content)}

    def script(name: str, source: str) -> dict[str, object]:
        """As `.js`, since not every host knows that `.mjs` is JavaScript."""
        code = (PYODIDE / source).read_bytes()
        return place(name, "js", code.split(b"//# sourceMappingURL=")[0])

    def compressed(name: str, content: bytes) -> dict[str, object]:
        """Gzipped here, since a host may not. Not named `.gz`, which some hosts would undo."""
        return place(name, "bin", gzipped(content))

    contents = _packs(wheels)
    first = contents.pop(FIRST)
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "loader": script("loader", "pyodide.mjs"),
        "glue": script("glue", "pyodide.asm.mjs"),
        "wasm": compressed("wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "first": compressed(FIRST, _packed(first)),
        "extensions": [path for path in first if path.endswith(".so")],
        "later": [
            {**compressed(name, _packed(files)), "modules": _modules(files)}
            for name, files in contents.items()
        ],
    }


def _packs(wheels: list[zipfile.ZipFile]) -> dict[str, Files]:
    files = compiled(_own_files() | _libraries(wheels))
    later = {}
    for name, patterns in _PLAN["later"].items():
        belongs = _matcher(patterns)
        later[name] = {path: files.pop(path) for path in list(files) if belongs.match(path)}
    return {FIRST: files, **later}


def _packed(files: Files) -> bytes:
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _own_files() -> Files:
    paths = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*.*")}
    return {name: paths[name].read_bytes() for name in _shipped(paths)}


def _libraries(wheels: list[zipfile.ZipFile]) -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        return {
            name: archive.read(name)
            for archive in (standard, *wheels)
            for name in _shipped(archive.namelist())
        }


def _shipped(paths: Iterable[str]) -> list[str]:
    never = _matcher(chain(*_PLAN["never"].values()))
    locales = {f"babel/locale-data/{language}.dat" for language in ("root", *languages())}
    return [p for p in paths if p in locales or not (p.endswith("/") or never.match(p))]


def _matcher(patterns: Iterable[str]) -> re.Pattern[str]:
    endings = "", ".py", ".pyc", "/*"
    return re.compile("|".join(fnmatch.translate(p + end) for p in patterns for end in endings))


def _modules(files: Files) -> list[str]:
    return sorted({path.split("/")[0].removesuffix(".pyc") for path in files})
