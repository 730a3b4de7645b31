import pytest
from playwright.sync_api import expect

# Each voice is its tag, and then perhaps "default" or "remote", and its address.
WITH_VOICES = """names => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => names.map((name) => ({
    name,
    voiceURI: name.split(" ").at(-1),
    lang: name.split(" ")[0],
    default: name.includes("default"),
    localService: !name.includes("remote"),
  }));
  speechSynthesis.speak = (speech) => spoken.push(speech);
}"""


def with_voices(child, *voices):
    child.page.locator("main[data-screen=start]").wait_for()
    child.page.evaluate(WITH_VOICES, list(voices))
    return child


def last_said(child):
    return child.page.evaluate("spoken.at(-1).text")


@pytest.mark.only("server")
def test_the_voice_is_the_default_one_of_the_readers_region(visit):
    child = visit(locale="en-GB")
    for *others, chosen in [
        ("en-US default", "en-AU", "en-GB"),
        ("en-GB", "en-GB default"),
        ("en_US", "en_GB"),
        ("en-GB remote default", "en-US", "en-IN default"),
        ("fr-FR default", "en-AU", "en-US"),
        ("enm-GB", "en"),
    ]:
        with_voices(child, *others, chosen).press("Read aloud")
        assert child.page.evaluate("spoken[0].voice.name") == chosen
        child.press("Read aloud")


def test_reading_aloud_is_offered_on_the_first_day_only(visit):
    child = with_voices(visit(), "en-GB")
    child.press("Read aloud")
    expect(child.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    assert last_said(child) == "I will read to you."
    child.page.clock.set_fixed_time("2099-01-01")
    child.page.reload()
    child.page.locator("main[data-screen=start]").wait_for()
    expect(child.button("Read aloud")).to_be_hidden()


def test_a_first_day_that_version_1_remembered_is_still_read(visit):
    child = visit()
    expect(child.button("Read aloud")).to_be_visible()
    child.store_sample("browser-visits-1.json")
    child.page.reload()
    child.page.locator("main[data-screen=start]").wait_for()
    expect(child.button("Read aloud")).to_be_hidden()


def test_the_rules_are_read_line_by_line_until_they_are_closed(visit):
    child = with_voices(visit(), "en-GB")
    child.press("Rules")
    child.press("Read the rules to me")
    for _ in range(3):
        line = child.page.get_by_role("dialog").locator("[aria-current]")
        expect(line).to_contain_text(last_said(child))
        assert line.evaluate("line => getComputedStyle(line, '::after').content") == "none"
        child.page.evaluate("spoken.at(-1).onend()")
    child.press("Close")
    child.press("Rules")
    expect(child.button("Read the rules to me")).to_be_visible()
    child.page.evaluate("spoken.at(-1).onend()")
    assert child.page.evaluate("new Set(spoken.map((each) => each.text)).size") == 4


def test_ticking_read_aloud_with_no_voice_says_so_and_moves_nothing(visit):
    child = with_voices(visit("phone"), "fr-FR")
    child.press("Settings")
    box = child.page.get_by_role("checkbox", name="Read aloud")
    before = box.bounding_box(), child.page.get_by_role("dialog").bounding_box()
    box.click()
    child.sees("has no voice")
    expect(box).not_to_be_checked()
    assert (box.bounding_box(), child.page.get_by_role("dialog").bounding_box()) == before


def test_apples_joke_voices_and_eloquence_come_last_though_all_are_called_default(visit):
    child = visit()
    poor = "com.apple.speech.synthesis.voice.Bubbles", "com.apple.eloquence.en-GB.Grandpa"
    good = "en-US default com.apple.voice.compact.en-US.Samantha"
    with_voices(child, *(f"en-GB default {address}" for address in poor), good)
    child.press("Read aloud")
    assert child.page.evaluate("spoken.at(-1).voice.name") == good
