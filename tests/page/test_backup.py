import json

import pytest
from playwright.sync_api import expect

from tests.support.games import DATA, match_of, scored
from tests.support.homes import OnServer, OnSite

SAMPLE = (DATA / "formats" / "backup-1.json").read_bytes()


@pytest.mark.slow
def test_a_backup_carries_everything_to_the_other_home(visit, home, server, static_host):
    old = visit()
    old.sit_at(scored(match_of("Ann", "easy")))
    old.sit_at(match_of("Bo", "easy"))
    old.go("backup")
    old.upload("Restore a backup", "backup.json", SAMPLE)
    old.sees("Geladen: 1 Spiel, 1 Punktezettel")
    file = old.download("Sicherung speichern")
    old.sees("3 Spiele")

    new = visit(at=OnSite(static_host) if isinstance(home, OnServer) else OnServer(server))
    new.press("Settings")
    new.press("Backup")
    new.upload("Restore a backup", "backup.json", b"my shopping list")
    new.sees("This is not a backup")
    new.upload("Restore a backup", "backup.json", file)
    new.sees("Geladen: 3 Spiele, 1 Punktezettel")
    new.upload("Sicherung laden", "backup.json", file)
    new.sees("Geladen: 0 Spiele, 0 Punktezettel")
    new.go("games")
    expect(new.page.get_by_role("main").get_by_role("listitem")).to_have_count(3)
    new.go("learn")
    expect(new.page.get_by_role("link", name="Stufe 1 5 Sterne")).to_be_visible()


@pytest.mark.only("server")
def test_pupils_cards_are_in_a_backup_and_two_that_differ_are_both_kept(visit):
    def card(*scores):
        marks = [{"score": score, "help": "none"} for score in scores]
        return {"code": "abc", "id": "a", "name": "Zoë", "picture": "owl", "marks": marks}

    tablet, other = visit(), visit()
    other.store("challenges", json.dumps({"goes": [card(4)]}))
    for scores in [4, 18], [4], [4, 6], [4, 6]:
        tablet.store("challenges", json.dumps({"goes": [card(*scores)]}))
        tablet.go("backup")
        other.go("backup")
        other.page.reload()
        other.upload("Restore a backup", "backup.json", tablet.download("Save a backup"))
        other.sees("Restored")
    kept = json.loads(other.stored("challenges"))["goes"]
    assert [each["marks"] for each in kept] == [card(4, 18)["marks"], card(4, 6)["marks"]]
