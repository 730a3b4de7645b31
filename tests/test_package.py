import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec

import pytest

from tests.support.api import Client
from tests.support.games import ROOT
from tests.support.servers import server_process
from tests.support.terminal import run

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in MANUAL if ">>>" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_in_the_manual_are_true(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    text = page.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    if not find_spec("pyspiel"):  # It has no wheel for the newest Python.
        examples.examples = [each for each in examples.examples if "spiel" not in each.source]
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.parametrize(
    ("command", "output"),
    [
        example
        for page in MANUAL
        for example in re.findall(
            r"^\$ collecting-dominoes (.*)\n([^$`]*)", page.read_text("utf-8"), re.MULTILINE
        )
    ],
    ids=lambda text: text.split()[0],
)
def test_the_commands_in_the_manual_print_what_it_shows(command, output):
    assert run(*shlex.split(command)).stdout.rstrip() == output.rstrip()


@pytest.mark.parametrize(
    "module", ["", ".batch", ".bots", ".records", ".simulation", ".envs.pettingzoo"]
)
def test_every_public_name_is_in_the_manual(module):
    pages = "library.md", "adapters.md", "notebooks.md", "bots.md"
    manual = "".join(page.read_text("utf-8") for page in MANUAL if page.name in pages)
    names = import_module(f"collecting_dominoes{module}").__all__
    assert [name for name in names if not re.search(rf"`{name}\b", manual)] == []


GENERATED = ".pyc", "openapi.d.ts"


def test_importing_the_library_loads_neither_numpy_nor_the_server():
    code = "import sys, collecting_dominoes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "fastapi", "jinja2", "pydantic"} & set(loaded)


def test_the_wheel_holds_every_file_and_serves_the_game_from_elsewhere(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        sources = [p for p in (ROOT / "src").rglob("*.*") if not p.name.endswith(GENERATED)]
        assert {p.relative_to(ROOT / "src").as_posix() for p in sources} <= set(wheel.namelist())
    (tmp_path / "site/collecting_dominoes/page/proof.js").write_text("from the wheel")
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}
    with server_process(tmp_path, "--port", "0", **elsewhere) as (_, url), Client(url) as client:
        assert client.get("/page/proof.js").text == "from the wheel"
        assert "javascript" in client.get("/page/main.js").headers["content-type"]
        assert client.create("Ann", "easy").finish_round()["phase"] == "finished"
