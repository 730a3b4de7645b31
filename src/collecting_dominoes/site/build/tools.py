"""The build's folders, its subprocesses and its cache."""

import gzip
import hashlib
import os
import subprocess
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
ROOT = PACKAGE.parents[1]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
CACHE = ROOT / "build" / "site"

Files = dict[str, bytes]


class BuildError(Exception):
    """The site cannot be built, and this says why."""


def run(purpose: str, *command: str | Path, given: bytes = b"") -> bytes:
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def write_cached(path: Path, content: bytes) -> None:
    """Write whole or not at all, since another build may be reading."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def gzipped(content: bytes) -> bytes:
    path = CACHE / "gzipped" / digest(content)
    if not path.exists():
        write_cached(path, gzip.compress(content, mtime=0))
    return path.read_bytes()
