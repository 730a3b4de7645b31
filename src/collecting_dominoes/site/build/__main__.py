"""`python -m collecting_dominoes.site.build OUT` writes the site to the folder OUT."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from collecting_dominoes.site.build import licences, page, runtime
from collecting_dominoes.site.build.tools import PYODIDE, ROOT, BuildError
from collecting_dominoes.site.build.wheels import wheels


def build(out: Path) -> None:
    """An earlier site in `out` is replaced, but only once the new one is whole."""
    if out.exists() and any(out.iterdir()) and not any(out.glob("python/wasm-*.bin")):
        raise BuildError(f"{out} holds something other than the site, so it was left alone.")
    if not PYODIDE.exists():
        raise BuildError(f"Run `npm ci` in {ROOT} first.")
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "site")
        draft.mkdir()
        libraries = wheels()
        python = runtime.write(draft, libraries)
        licences.write(draft, libraries)
        page.write(draft, {"PYTHON": python})  # Last, since it lists every file for use offline.
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(draft, out, dirs_exist_ok=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write the game as static files.")
    parser.add_argument("out", type=Path)
    try:
        build(parser.parse_args().out)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
