"""Python is compiled once, here, so that no player waits for it."""

import json
import tempfile
import zipfile
from importlib.util import decode_source
from pathlib import Path

from collecting_dominoes.site.build.tools import (
    CACHE,
    PACKAGE,
    PYODIDE,
    Files,
    digest,
    run,
    write_cached,
)

_FOLDER = CACHE / "bytecode"
_COMPILER = Path(__file__).with_name("compile.js"), Path(__file__).with_name("compile.py")
_READ_AS_SOURCE = {"anyio/__init__.py", "anyio/abc/__init__.py"}
"""These read their own text, to learn what they can import late."""


def compiled(files: Files) -> Files:
    """`files`, with a `.pyc` in place of each `.py`."""
    compiler = b"".join(path.read_bytes() for path in (PYODIDE / "package.json", *_COMPILER))
    keys = {
        path: digest(compiler, path.encode(), source, bytes([_level(path)]))
        for path, source in files.items()
        if path.endswith(".py") and path not in _READ_AS_SOURCE
    }
    if new := {path: key for path, key in keys.items() if not (_FOLDER / key).exists()}:
        _compile([(key, p, decode_source(files[p]), _level(p)) for p, key in new.items()])
    others = {path: content for path, content in files.items() if path not in keys}
    return others | {f"{path}c": (_FOLDER / key).read_bytes() for path, key in keys.items()}


def _level(path: str) -> int:
    """Libraries lose their docstrings and assertions. Our own code runs as it does anywhere."""
    return 0 if path.startswith(f"{PACKAGE.name}/") else 2


def _compile(sources: list[tuple[str, str, str, int]]) -> None:
    with tempfile.TemporaryDirectory() as job:
        Path(job, "sources.json").write_text(json.dumps(sources))
        run("compile the Python", "node", _COMPILER[0], job)
        with zipfile.ZipFile(Path(job, "bytecode.zip")) as bytecode:
            for key in bytecode.namelist():
                write_cached(_FOLDER / key, bytecode.read(key))
