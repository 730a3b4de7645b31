import asyncio
import re
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from collecting_dominoes.app.sheets import imports
from collecting_dominoes.rules.tiles import shuffled_tiles
from tests.support.browser import Visitor, missing
from tests.support.game_screen import wall
from tests.support.homes import OnServer
from tests.support.proxies import PROGRAMS, free_port, proxy
from tests.support.public import PublicServer
from tests.support.servers import HOME_NAME, eventually

pytestmark = pytest.mark.slow

PASSPHRASE = "four green frogs"
FIRST_LINE = """async () => {
    const body = "Ann,Bo\\n" + "18,4\\n".repeat(10);
    const answer = await fetch("api/sheets/preview?progress=true", { method: "POST", body });
    return new TextDecoder().decode((await answer.body.getReader().read()).value);
}"""


class BehindProxy(OnServer):
    def address(self, name):
        return self.host.settings.public.url


@pytest.fixture(params=PROGRAMS)
def arrive(request, browser, tmp_path, tmp_path_factory):
    if not shutil.which(PROGRAMS[request.param]):
        missing(f"THE PROXY WAS NOT TESTED: {request.param} is missing.")
    port, folder, visitors = free_port(), tmp_path_factory.mktemp("proxy"), []

    def visitor():
        visitors.append(Visitor(browser, BehindProxy(server), ignore_https_errors=True))
        visitors[-1].page.get_by_label("Passphrase").wait_for()
        return visitors[-1]

    with (
        PublicServer(tmp_path, f"https://{HOME_NAME}:{port}/dominoes/", PASSPHRASE) as server,
        proxy(request.param, folder, port, server.port),
    ):
        yield visitor
        for each in visitors:
            each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []
    assert "frogs" not in (folder / "log").read_text()


def let_in(visitor):
    visitor.page.get_by_label("Passphrase").fill(PASSPHRASE)
    visitor.press("Play")
    visitor.link("Play together").wait_for()
    return visitor


def test_two_browsers_play_a_game_and_a_rematch_through_a_restart(arrive):
    ann, gran = let_in(arrive()), arrive()
    ann.press("Play together")
    ann.press("Open a table")
    link = ann.page.get_by_role("link", name=HOME_NAME).get_attribute("href")
    gran.page.goto(link)
    gran.press("Join")
    assert "pass" not in gran.page.url
    gran.sees("Waiting for the host")
    ann.press("Play")
    eventually(lambda: ann.match.phase == "play")
    while (match := ann.match).phase == "play":
        if len(match.round.game.wall) == 10:
            ann.home.host.restart()
        player = (ann, gran)[match.round.game.to_move]
        player.press(player.next_button("Draw"))
        player.press("Keep")
        expect(player.button("Keep")).to_be_hidden()
    finished = ann.game_id
    for player in ann, gran:
        player.group_at_best()
    for player in ann, gran:
        player.press(player.next_button("Play again"))
        wall(player).wait_for()
    assert ann.game_id == gran.game_id != finished
    assert {(each["secure"], each["path"]) for each in gran.context.cookies()} == {
        (True, "/dominoes/")
    }


def test_a_sheet_of_five_megabytes_imports_and_progress_comes_before_the_end(arrive, monkeypatch):
    parent, random = let_in(arrive()), Random(1)
    with monkeypatch.context() as held_up:
        held_up.setattr(imports.Imports, "preview", lambda *_: asyncio.Event().wait())
        assert parent.page.evaluate(FIRST_LINE).startswith('{"done"')
    hands = [" ".join(map(str, shuffled_tiles(random)[:5])) for _ in range(20)]
    rows = (f"{n + 1},{hands[n % 20]}{' ' * 470},4\n" for n in range(10_000))
    parent.go("sheets")
    parent.upload("Import a sheet", "sheet.csv", ("Round,Ann,Bo\n" + "".join(rows)).encode())
    parent.press("Save")
    expect(parent.page).to_have_url(re.compile("#/sheet/"))
    parent.sees("40000")
