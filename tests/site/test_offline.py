import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_score
from collecting_dominoes.messages import languages, say
from tests.support.browser import Visitor
from tests.support.game_screen import figures
from tests.support.photos import CLEAR, as_file, rendered
from tests.support.servers import HOME_NAME
from tests.support.versions import OFFLINE, Profile, next_version

pytestmark = [pytest.mark.only("site"), pytest.mark.first_visit, pytest.mark.slow]


def test_after_one_visit_all_of_it_works_with_the_host_gone(playwright, home, tmp_path):
    profile = Profile(playwright, tmp_path)
    child = Visitor(profile, home, service_workers="allow")
    with child.context:
        child.sees(OFFLINE)
        devtools = child.context.new_cdp_session(child.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")
    home.host.stop()

    child = Visitor(profile, home, service_workers="allow")
    with child.context:
        child.sees(OFFLINE)
        child.press("Play together")
        child.page.get_by_label("Played by").nth(1).select_option("expert")
        child.press("Play")
        child.play_round()
        scores = figures(map(best_score, child.match.round.game.hands))
        expect(child.page.get_by_role("group").get_by_role("strong")).to_have_text(scores)
        assert child.page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]

        child.go("tiles")
        child.upload("Take a photograph", "hand.jpg", as_file(rendered(CLEAR)[0]))
        child.sees("14 tiles")

        child.go("sheets")
        paper = child.printable("Tiles to cut out")
        paper.reload()
        expect(paper.get_by_text(say("print.tiles.how"))).to_be_visible()
        paper.evaluate("() => { window.print = () => (document.title = 'printed'); }")
        paper.get_by_role("button", name="Print").click()
        expect(paper).to_have_title("printed")
        paper.close()

        child.press("Settings")
        for language in languages():
            child.page.get_by_role("dialog").get_by_role("combobox").select_option(language)
            child.sees(say("settings.sound", language))
        assert child.faults == []


def test_it_claims_nothing_while_a_file_is_missing(visit, home, built_site, tmp_path):
    site = next_version(built_site, tmp_path / "site", "Holed")
    french = next(site.glob("languages/fr*"))
    aside = french.rename(tmp_path / "aside")
    home.host.publish(site)
    child = visit(service_workers="allow")
    child.page.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      while (installing && installing.state !== "redundant") {
        await new Promise((wake) => setTimeout(wake, 50));
      }
    }""")
    child.press("My games")
    child.sees("No games yet")
    child.press("Home")
    expect(child.button("Play")).to_be_visible()
    expect(child.page.get_by_text(OFFLINE)).to_be_hidden()

    aside.rename(french)
    child.page.reload()
    child.sees(OFFLINE)


def test_files_that_the_browser_threw_away_are_fetched_again(visit, home):
    child = visit(service_workers="allow")
    child.sees(OFFLINE)
    child.page.evaluate(
        "async () => { for (const name of await caches.keys()) caches.delete(name) }"
    )
    home.host.stop()
    child.page.evaluate("dispatchEvent(new Event('online'))")
    expect(child.page.get_by_text(OFFLINE)).to_be_hidden()
    home.host.start()
    child.page.evaluate("dispatchEvent(new Event('online'))")
    child.sees(OFFLINE)


def test_over_plain_http_it_plays_and_claims_nothing(visit):
    child = visit(host=HOME_NAME, service_workers="allow")
    assert not child.page.evaluate("isSecureContext")
    child.press("Play")
    child.press("Draw")
    child.next_button("Keep")
    child.press("Home")
    expect(child.link("Carry on")).to_be_visible()
    expect(child.page.get_by_text(OFFLINE)).to_be_hidden()
    expect(child.link(say("join.by_code"))).to_be_hidden()
