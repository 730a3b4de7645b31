import os
import signal
import subprocess
import sys

import pytest

from tests.support.terminal import call, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and signals")


def worksheet(out, *flags):
    return call("worksheet", "--count", 1, "--out", out, *flags)


@pytest.mark.parametrize("text", ["my notes", "<!doctype html><p>my own page"])
def test_a_file_that_is_no_worksheet_is_replaced_only_when_forced(tmp_path, text):
    (file := tmp_path / "notes.txt").write_text(text)
    assert "--force" in worksheet(file).stderr
    assert file.read_text() == text
    assert worksheet(file, "--force").returncode == 0
    assert worksheet(file, "--language", "de").returncode == 0
    assert 'lang="de"' in file.read_text("utf-8")


def test_a_read_only_file_is_never_replaced(tmp_path):
    (file := tmp_path / "notes.txt").write_text("my notes")
    file.chmod(0o444)
    assert "read-only" in worksheet(file, "--force").stderr
    assert file.read_text() == "my notes"


@posix
@pytest.mark.parametrize("inside", ["", "more"])
@pytest.mark.parametrize("command", ["worksheet --out", "serve --no-browser --port 0 --data"])
def test_a_loop_of_links_is_named(tmp_path, command, inside):
    (loop := tmp_path / "loop").symlink_to("loop")
    result = run(*command.split(), loop / inside)
    assert (result.returncode, "symbolic links" in result.stderr) == (2, True)


@posix
@pytest.mark.parametrize("module", ["typer", "fastapi"])
def test_ctrl_c_while_it_starts_is_no_traceback(module):
    program = f"""
import os, runpy, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        os.kill(os.getpid(), {signal.SIGINT.value})
sys.addaudithook(interrupt)
sys.argv[1:] = "serve", "--no-browser", "--port", "0"
runpy.run_module("collecting_dominoes", run_name="__main__")"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr.strip()) == (130, b"")
