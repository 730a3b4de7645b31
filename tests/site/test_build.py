import ast
import gzip
import hashlib
import json
import re
import sys
import zipfile
from pathlib import Path

import pytest

from collecting_dominoes.site.build.__main__ import build
from collecting_dominoes.site.build.tools import PACKAGE, ROOT, BuildError, digest
from collecting_dominoes.site.build.wheels import PINS, wheels


def pins(path):
    return dict(re.findall(r"^([\w-]+)==(\S+)", path.read_text(), re.MULTILINE))


def packed_paths(site):
    packs = (path for path in site.glob("python/*.bin") if not path.name.startswith("wasm"))
    indexes = (gzip.decompress(pack.read_bytes()).partition(b"\n")[0] for pack in packs)
    return {path for index in indexes for path, _ in json.loads(index)}


def test_the_site_runs_the_servers_versions_of_every_library_but_numpy():
    site, server = pins(PINS), pins(ROOT / "requirements/play.txt")
    assert {name for name in site if site[name] != server[name]} <= {"numpy"}


def test_each_file_of_python_is_named_for_its_content(built_site):
    files = list((built_site / "python").iterdir())
    assert files
    assert all(path.stem.endswith(digest(path.read_bytes())) for path in files)


def test_no_file_names_a_folder_of_the_machine_that_built_it(built_site):
    for path in built_site.rglob("*.*"):
        content = path.read_bytes()
        content = gzip.decompress(content) if path.suffix == ".bin" else content
        for folder in (ROOT, built_site):
            assert f"{folder}/".encode() not in content, path


def test_no_module_that_our_shipped_code_names_is_left_out(built_site):
    shipped = {path.removesuffix(".pyc") for path in packed_paths(built_site)}
    shipped |= {path.removesuffix("/__init__") for path in shipped}
    named = set()
    for source in PACKAGE.rglob("*.py"):
        if source.relative_to(PACKAGE.parent).with_suffix("").as_posix() in shipped:
            for node in ast.walk(ast.parse(source.read_bytes())):
                if isinstance(node, ast.Import):
                    named |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    named.add(node.module)
    compiled_in = {"binascii", "collections.abc", "math", "unicodedata", "zlib"}
    compiled_in |= set(sys.builtin_module_names)
    assert "numpy" in named
    named.remove("collecting_dominoes.pictures")  # Only a notebook asks for a picture.
    named.remove("collecting_dominoes.vision.photos")  # The browser decodes the page's photographs.
    assert {name for name in named - compiled_in if name.replace(".", "/") not in shipped} == set()


def test_the_licences_cover_all_that_ships(built_site):
    text = (built_site / "licences.txt").read_text("utf-8-sig")
    titles = re.findall(r"^(.+)\n===+$", text, re.MULTILINE)
    libraries = [f"{name.replace('-', '_')} {version}" for name, version in pins(PINS).items()]
    others = "Collecting Dominoes", "Pyodide", "CPython", "idb", "workbox-precaching", "pyo3"
    others += "mimalloc", "Rust's standard library"
    assert "LLVM Exceptions to the Apache 2.0 License" in text
    for name in (*libraries, *others, "The licence MPL-2.0", "The licence Python-2.0.1"):
        assert any(title.startswith(name) for title in titles), name


@pytest.fixture
def local_wheel(tmp_path, monkeypatch):
    """A wheel where pip will find it, and nowhere else for pip to look."""
    folder = tmp_path / "index"
    folder.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    wheel = folder / "tiny-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1"
        )
        archive.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0")
    return wheel


def pinned(folder, content):
    path = Path(folder, "pins.txt")
    path.write_text(f"tiny==1 --hash=sha256:{hashlib.sha256(content).hexdigest()}")
    return path


@pytest.mark.usefixtures("local_wheel")
def test_a_download_with_the_wrong_hash_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="DO NOT MATCH THE HASHES"):
        wheels(pinned(tmp_path, b"another wheel"), tmp_path)


def test_a_kept_wheel_that_has_changed_stops_the_build(tmp_path, local_wheel):
    path = pinned(tmp_path, local_wheel.read_bytes())
    (kept,) = wheels(path, tmp_path)
    kept.close()
    Path(kept.filename).write_bytes(b"changed")
    with pytest.raises(BuildError, match="does not match its hash"):
        wheels(path, tmp_path)


def test_a_folder_of_other_files_is_not_built_over(tmp_path):
    (tmp_path / "homework.txt").write_text("mine")
    with pytest.raises(BuildError, match="left alone"):
        build(tmp_path)
    assert (tmp_path / "homework.txt").read_text() == "mine"
