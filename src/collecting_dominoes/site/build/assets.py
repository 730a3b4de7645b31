"""Files that are named after their content, so that no cache can mix two versions."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from collecting_dominoes.site.build.tools import digest, run


def put(out: Path, name: str, content: bytes) -> str:
    """Write a file, and give the name that it got."""
    plain = PurePosixPath(name)
    marked = plain.with_stem(f"{plain.stem}-{digest(content)}")
    (out / marked).parent.mkdir(exist_ok=True)
    (out / marked).write_bytes(content)
    return str(marked)


def bundle(entry: Path, constants: Mapping[str, object] | None = None, **options: object) -> bytes:
    """A script or a style sheet with all that it imports, as one small file."""
    define = {name: json.dumps(value) for name, value in (constants or {}).items()}
    usual = {"entryPoints": [str(entry)], "bundle": True, "minify": True, "define": define}
    given = json.dumps(usual | options).encode()
    return run(f"bundle {entry.name}", "node", Path(__file__).with_name("bundle.js"), given=given)
