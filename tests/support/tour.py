"""A walk through every screen, in any language. It stops at each, and yields its name."""

import json
from random import Random

from collecting_dominoes import best_grouping
from collecting_dominoes.learn.counting.sums import sums_of
from collecting_dominoes.learn.journey.lands import STOPS
from collecting_dominoes.messages import say
from collecting_dominoes.rules.tiles import shuffled_tiles
from tests.support.cards import card, piece_of_work
from tests.support.game_screen import ROOM_CODE
from tests.support.games import DATA, after, keeping, largest_hand, match_of, scored
from tests.support.photos import CLEAR, as_file, rendered

WALL = shuffled_tiles(Random(5))
CHALLENGES = json.loads((DATA / "formats" / "challenge-1.json").read_text(encoding="utf-8"))
SHEET = "Ann,Grandfather,Bo,Christopher\n6-6 6-5 6-4,18,-6,40\n36,,4,100\n"


class Tour:
    """It needs a server that acts as with --lan."""

    def __init__(self, visitor, guest, language="en"):
        self.visitor, self.guest, self.language = visitor, guest, language

    def __iter__(self):
        for part in (
            self._menus,
            self._play,
            self._endings,
            self._real_tiles,
            self._learning,
            self._journey,
            self._challenges,
            self._teaching,
            self._classroom,
        ):
            for name, selector in part():
                self.visitor.page.locator(selector).first.wait_for()
                yield name

    def _press(self, key, **params):
        self.visitor.press(say(key, self.language, **params))

    def _menus(self):
        visitor = self.visitor
        yield "start", "main.start"
        for dialog, selector in ("rules", "dialog .group"), ("settings", "dialog .toggle"):
            self._press(dialog)
            yield dialog, selector
            self._press("close")
        self._press("start.together")
        yield "setup", ".seat-card"
        self._press("invite.open")
        self._press("lobby.add_computer")
        self._press("bot.expert")
        yield "lobby", ".lobby .option + .option"
        code = visitor.page.get_by_text(ROOM_CODE).inner_text()
        visitor.go("join/AAAAAA")
        yield "wrong code", ".problem"
        self.visitor = self.guest
        self.guest.go(f"join/{code}")
        yield "join", ".picture-grid"
        self.visitor = visitor

    def _play(self):
        visitor = self.visitor
        crowded = keeping(match_of("Ann", "easy", "medium", "expert", wall=WALL), 12)
        visitor.sit_at(after(crowded, *["draw", "discard"] * 4))
        yield "play", ".takable"
        self._press("draw")
        visitor.button(say("keep", self.language)).wait_for()
        self._press("hint")
        self._press("hint.more")
        yield "play with a hint", "[data-pointed]"
        self._press("host")
        yield "hosting", ".hosted-seat"
        largest = largest_hand(WALL)
        largest = largest.group(
            0, best_grouping(largest.round.game.hands[0][:18]).lanes, done=False
        )
        visitor.sit_at(largest, elsewhere=[1])
        yield "play with 24 tiles", ".hand .tile"
        visitor.sit_at(keeping(match_of("Ann", "Bo", "Cy", wall=WALL, open_hands=True), 4))
        yield "play with open hands", ".peek"
        visitor.sit_at(match_of("Ann", "Bo", wall=WALL))
        yield "cover", ".cover"

    def _endings(self):
        visitor = self.visitor
        table = keeping(match_of("Ann", "Bo", wall=WALL, rounds=2))
        lanes = best_grouping(table.round.game.hands[0][:9]).lanes
        visitor.sit_at(table.group(0, lanes, done=False), elsewhere=[1])
        yield "group", ".lane .tile"
        self._press("done")
        yield "are you done", "dialog[open]"
        self._press("done")
        yield "waiting", ".interlude"
        visitor.sit_at(scored(table.group(0, lanes, done=True)), elsewhere=[1])
        yield "score", ".won"
        replayed = visitor.game_id
        self._press("score.more")
        yield "more", "dialog a"
        self._press("review")
        yield "review", ".turn"
        self._press("replay.leave")
        self._press("score.more")
        self._press("replay")
        visitor.page.get_by_role("slider").fill("15")
        yield "replay", ".drawn"
        visitor.go("games")
        yield "games", ".entry"
        visitor.page.request.delete(f"{visitor.url}api/games/{replayed}")
        visitor.go("deleted")
        yield "recently deleted", "main li"
        visitor.go("stars")
        self._press("stars.of", name=say("picture.fox", self.language))
        yield "stars to take", "dialog [role=img] path[d^=M]"
        link = visitor.page.get_by_role("dialog").get_by_role("textbox").input_value()
        visitor.go(link.partition("#/")[2])
        yield "stars to bring", "main li"
        visitor.go("")
        yield "start, with every link", ".start-link:nth-child(4)"
        lost = keeping(match_of("Ann", "meadow-mouse", wall=WALL)).group(0, {}, done=True)
        visitor.sit_at(lost, stop="meadow-5", player="first")
        yield "lost match", ".after-match:not(.unready)"
        visitor.sit_at(scored(keeping(match_of("Ann", "mine", wall=WALL).with_help(1))))
        yield "stand-in", ".result:last-child .helped"

    def _journey(self):
        visitor = self.visitor
        stars = {f"journey/{stop.id}": 2 for stop in STOPS.values()}
        visitor.page.request.patch(f"{visitor.url}api/players/first", data={"stars": stars})
        visitor.store("welcome", json.dumps({"first": "pond"}))
        visitor.go("journey/forest-5")
        visitor.page.reload()
        yield "gift", "[data-screen=gift-giving]"
        self._press("journey.on")
        yield "meeting", "[data-screen=meeting]"
        visitor.go("journey/beach")
        yield "end of a land", "[data-screen=land-end]"
        visitor.go("journey/end")
        yield "end of the journey", "[data-screen=journey-end]"
        visitor.go("journey/desert-1")
        visitor.solve(
            visitor.page.request.get(f"{visitor.url}api/journey/stops/desert-1").json()["tiles"]
        )
        self._press("done")
        yield "counting along", "[data-stage=counting]"
        visitor.answer(visitor.asked_sum())
        yield "counted", "[data-stage=right]"
        visitor.next_sum()
        yield "solved stop", "[data-horizon=solved]"
        visitor.go("")
        yield "start, with every animal", "[aria-pressed=true] [data-animal=dragon]"

    def _classroom(self):
        visitor = self.visitor
        visitor.go("tables")
        yield "tables", ".table-card"
        visitor.sit_at(keeping(match_of("Ann", "Bo", "Cy", wall=WALL), 4), elsewhere=[1, 2])
        visitor.go(f"game/{visitor.game_id}/watch")  # Last, since this tab stays a watcher's.
        yield "big screen", ".watching"

    def _challenges(self):
        visitor = self.visitor
        _, crowded, _, for_class, _ = (sample["code"] for sample in CHALLENGES)
        visitor.go(f"challenge/{crowded}")
        yield "challenge", ".challenge-intro"
        self._press("play")
        visitor.change_match(scored)
        yield "both results", ".comparison"
        self._press("challenge.answer")
        yield "sharing", ".qr path[d^=M]"
        visitor.go("challenge/abc")
        yield "damaged link", ".unreadable"
        marks = [{"score": 42, "help": "moved"}, *[{"score": 6, "help": "hint"}] * 2]
        go = {"code": for_class, "id": "a", "name": "Sophie", "picture": "panda", "marks": marks}
        visitor.store("challenges", json.dumps({"goes": [go]}))
        visitor.go(f"challenge/{for_class}")
        yield "class", ".pupil"
        visitor.go(f"challenge/{for_class}/a")
        yield "pupil's card", ".report"

    def _teaching(self):
        visitor = self.visitor
        visitor.go("teacher")
        self._press("work.new")
        visitor.page.get_by_label(say("work.name", self.language)).fill("Tuesday")
        yield "setting work", "dialog .choice"
        self._press("class.link")
        yield "work to share", ".qr path[d^=M]"
        work = piece_of_work(name="Monday")
        cards = [card(work, "Christopher", "adding"), card(work, "Ann", picture="owl")]
        visitor.store("challenges", json.dumps({"goes": cards}))
        visitor.page.reload()
        yield "class table", "table button"
        visitor.click(visitor.page.locator("table button").first)
        yield "a pupil's groupings", "dialog li"
        self._press("close")
        self._press("hand_in")
        yield "handing in", ".qr path[d^=M]"
        link = visitor.page.get_by_role("dialog").get_by_role("textbox").input_value()
        visitor.go(link.partition("#/")[2])
        yield "cards to collect", "main li"

    def _real_tiles(self):
        visitor = self.visitor
        visitor.go("tiles")
        visitor.page.get_by_role("textbox").fill("55 53 52 33 31 30 66 64 11 62 40 20 10 44")
        yield "real tiles", ".answer .group"
        visitor.upload(say("photo.take", self.language), "photo.jpg", as_file(rendered(CLEAR)[0]))
        yield "photograph", "dialog .group"
        visitor.click(visitor.page.locator(".outline").first)
        yield "photograph, with a question", ".outline.chosen"
        self._press("close")
        self._press("real.group")
        self._press("sort.for_me")
        yield "real tiles on the board", ".lane .tile"
        sheet = visitor.page.request.post(f"{visitor.url}api/sheets/import", data=SHEET.encode())
        visitor.go("sheets")
        yield "sheets", ".entry"
        self._press("sheets.new")
        yield "new sheet", ".known-names"
        self._press("close")
        visitor.upload(say("sheets.import", self.language), "sheet.csv", SHEET.encode())
        yield "import", ".import-players strong"
        visitor.go(f"sheet/{sheet.json()['id']}")
        yield "sheet", ".cell"
        self._press("sheet.cell", name="Grandfather", round=2)
        yield "points", ".number-pad"
        self._press("sheet.by_tiles")
        visitor.page.get_by_role("textbox").fill("55 53 52 33 31 30 66 64 11")
        yield "round", ".answer .group"

    def _learning(self):
        visitor = self.visitor
        visitor.go("journey")
        yield "map", ".stop[aria-current]"
        self._press("journey.gifts")
        yield "gifts", "dialog .gift"
        visitor.go("journey/meadow-1")
        yield "first stop", ".pool .tile"
        visitor.go("learn")
        yield "learn", ".level"
        self._press("lesson")
        yield "lesson", "[data-pointed]"
        visitor.go("puzzle/3/1")
        self._press("hint")
        self._press("hint.more")
        yield "puzzle", "[data-pointed]"
        self._choose(counts="yes", step="3")
        puzzle = visitor.page.request.get(f"{visitor.url}api/puzzles/3/1").json()
        sums = sums_of(visitor.solve(puzzle["tiles"]))
        self._press("done")
        yield "a sum in the head", "[data-stage=answering]"
        visitor.do_sums(2)
        self._press("counting.show")
        yield "ten-frames", ".ten-frame"
        visitor.answer(1)
        yield "a wrong answer", "[data-stage=counting]"
        visitor.do_sums(len(sums) - 2)
        yield "solved", ".solved"
        self._choose(counts="no", step="1")

    def _choose(self, **choices):
        page = self.visitor.page
        page.request.patch(f"{self.visitor.url}api/players/first", data={"choices": choices})
        page.reload()
