"""The game by ear."""

import io
import re
import threading
import time
from types import SimpleNamespace

import pytest

from game.rules import Phase
from game.text.spoken import speakable
from game.ui.platform import screen_reader, speaker, voice
from tests.ui.driver import Driver
from tests.ui.monkey import without_pixels
from tests.ui.positions import game_until, seat, south_to
from tests.ui.screens import quiet_driver

CARD = r"\w+ of (?:spades|hearts|clubs|diamonds)|big joker|little joker"


class Ear(io.StringIO):
    heard = 0

    def new(self):
        """What has been said since the last call."""
        self.seek(self.heard)
        text = self.read()
        self.heard = self.tell()
        return text


class BlindPlayer:
    """Has the transcript and the keys, and nothing else."""

    def __init__(self, driver, ear):
        self._key, self._wait, self._ear = driver.key, driver.step, ear
        self.held, self.played = [], 0

    def press(self, *keys):
        self._key(*keys)
        return self._ear.new()

    def reach(self, words, key):
        for _ in range(40):
            if re.search(words, self.press(key)):
                return
        raise AssertionError(f"never heard {words}")

    def play_a_card(self, heard):
        """The highest of the suit led, which the game must then say was played."""
        self.held = re.findall(CARD, self.press("shift+a"))
        led = re.findall(r"Follow (\w+)", heard)
        suit = led[-1] if led else self.held[-1].split()[-1].replace("joker", "spades")
        wanted = re.findall(CARD, self.press(f"shift+{suit[0]}"))[0]
        focus = self.press("f2").splitlines()[-1]
        assert wanted in self.held and focus.startswith(f"{wanted}, card")
        heard = self.press("return")
        assert re.search(f"You (play|lead) the {wanted}", heard), heard
        self.played += 1
        return heard

    def finish_the_game(self, heard):
        for _ in range(20_000):
            last = heard.splitlines()[-1] if heard else ""
            if re.search(r"^(You win!|\w+ and \w+ win)$", heard, re.MULTILINE):
                return heard
            if re.search(r", card", last):
                heard = self.play_a_card(heard)
            elif re.search(r", (button|option|spinner|slider)", heard):
                heard = self.press("return")
                if not heard:  # a partner who is still thinking
                    self._wait(8)
                    heard = self._ear.new()
            else:
                self._wait()
                heard += self._ear.new()
        raise AssertionError(f"lost after {heard}")


@pytest.mark.parametrize("rules", ["Classic", "Champs"])
def test_a_whole_game_from_the_transcript_and_the_keys_alone(tmp_path, rules):
    ear = Ear()
    with without_pixels(), Driver(tmp_path, transcript=ear, partner_level="medium", finish_hands=False) as driver:
        player = BlindPlayer(driver, ear)
        player.reach(f"^(Rules: )?{rules}, (button|option)", "tab")
        player.press("return")
        player.reach(r"\bPlay, button", "tab")
        ending = player.finish_the_game(player.press("return"))
        (summary,) = driver.app.store.summaries()
    assert (summary.rules_name, summary.won) == (rules, "You win!" in ending)
    assert f"{summary.scores[0]}".replace("-", "minus ") in ending and player.played >= 26
    tricks = len(re.findall(r"wins? (?:trick|book) \d+\.$", ear.getvalue(), re.MULTILINE))
    # The last card of each hand plays itself.
    assert player.played == tricks * 12 / 13
    assert tricks == len(re.findall(f"(?:plays?|leads?) the (?:{CARD})\\.", ear.getvalue())) / 4


@pytest.mark.parametrize(("rules", "recalled"), [("classic", 4), ("champs", 0)])
def test_the_keys_tell_what_the_rules_let_a_player_know(tmp_path, rules, recalled):
    ear = Ear()
    third_to_play = south_to(Phase.PLAY, lambda state: state.table.tricks and len(state.table.trick.cards) == 2)
    with quiet_driver(tmp_path, (960, 600), transcript=ear) as driver:
        view = seat(driver, game_until(rules, third_to_play)).live.state.view

        def ask(key):
            ear.new()
            driver.key(key)
            return ear.new()

        counts = [len(re.findall(CARD, ask(key))) for key in ("shift+a", "shift+t", "shift+l")]
        assert counts == [len(view.hand), 2, recalled]
        assert f"You {'bid' if recalled else 'counted'}" in ask("shift+b") and "your turn" in ask("shift+w")
        assert ask("shift+p").startswith(f"Us {view.table.scores[0]}. Them {view.table.scores[1]}.")
        suits = {view.rules.pack.suit(card) for card in view.hand}
        assert len({ask("down") for _ in range(8)}) == len(suits)


def test_a_setting_is_spoken_with_its_role_and_value(tmp_path):
    ear = Ear()
    with Driver(tmp_path, transcript=ear) as driver:
        driver.open("settings", "Sound")
        driver.scene.focus = "volume"
        driver.key("right")
        driver.key("right")
    assert "Volume, spinner, 70. How loud" in ear.getvalue() and ear.getvalue().endswith("\n80\n")


def test_signs_become_words():
    assert speakable("10♥ beats\nQ♥ · −20 · Big Joker") == "10 of hearts beats queen of hearts, minus 20, big joker"


@pytest.fixture
def backend(monkeypatch):
    features = SimpleNamespace(supports_is_speaking=True, supports_output=True, supports_stop=True)
    fake = SimpleNamespace(name="test", features=features, lines=[], speaking=False)
    fake.output, fake.stop = fake.lines.append, lambda: fake.lines.append("(stop)")
    monkeypatch.setattr(voice, "_connect", lambda: (None, fake))
    monkeypatch.setattr(speaker, "_STARTING", 0.001)
    return fake


def in_real_time(driver, done):
    driver.until(lambda: time.sleep(0.005) or done(), 3000)


def test_the_table_and_its_clock_wait_for_the_voice(driver, backend):
    backend.speaking = True
    driver.key("v")
    in_real_time(driver, lambda: backend.lines)
    table = seat(driver, game_until("champs", south_to(Phase.PLAY, lambda state: not state.table.trick.cards)))
    driver.key("return")
    in_real_time(driver, lambda: any("You lead the" in line for line in backend.lines))
    clock = table.live.state.seconds_left
    driver.step(60)
    assert (len(table.live.state.shown.table.plays) % 4, table.live.state.seconds_left) in ((0, clock), (1, clock))
    assert not table.live.asking and "(stop)" in backend.lines
    backend.speaking = False
    in_real_time(driver, lambda: table.live.asking or driver.scene is not table)


def test_speech_starts_with_a_screen_reader_unless_it_was_turned_off(driver, backend, monkeypatch):
    monkeypatch.setattr(screen_reader, "is_running", lambda: True)
    speech = driver.app.stack.speech
    speech.look_for_reader()
    in_real_time(driver, lambda: "Play, button." in " ".join(backend.lines))
    driver.key("v")
    driver.step()
    assert not speech.on and driver.app.store.load_settings().speech == "off"


def test_with_no_voice_the_game_says_so_and_plays_on(driver, monkeypatch):
    monkeypatch.setattr(voice, "_connect", lambda: int("no back end"))
    driver.key("v")
    in_real_time(driver, lambda: "There is no voice" in driver.words())
    driver.key("return", "return")
    driver.until(lambda: "Your bid" in driver.words())


def test_the_game_plays_without_the_speech_library(driver):
    driver.key("v")
    in_real_time(driver, lambda: "is not installed" in driver.words())
    driver.key("return", "return")
    driver.until(lambda: "Your bid" in driver.words())


def test_a_voice_that_is_lost_comes_back_with_no_dialog_and_says_where_the_focus_is(driver, backend, monkeypatch):
    monkeypatch.setattr(speaker, "_RETRY", 0.01)
    driver.key("v")
    in_real_time(driver, lambda: backend.lines)
    connect, held = voice._connect, driver.app.stack.speech._voice.speaker
    backend.output = held._connect = lambda *_: int("the reader has quit")
    driver.key("shift+r")
    in_real_time(driver, lambda: driver.app.stack.speech.fault)
    backend.lines.clear()
    backend.output, held._connect = backend.lines.append, connect
    in_real_time(driver, lambda: "Play, button" in " ".join(backend.lines))
    assert len(driver.app.stack.scenes) == 1


def test_speech_is_off_is_said_to_its_end(driver, backend):
    driver.key("v")
    in_real_time(driver, lambda: backend.lines)
    held, backend.speaking = driver.app.stack.speech._voice, True
    driver.key("v")
    in_real_time(driver, lambda: "Speech is off." in backend.lines)
    held.wait(0.1)
    assert held.speaker._backend
    backend.speaking = False
    in_real_time(driver, lambda: not held.speaker._backend)


def test_a_call_that_never_returns_holds_up_neither_the_table_nor_speech(driver, backend, monkeypatch):
    monkeypatch.setattr(voice, "_HUNG", 0.05)
    driver.key("v")
    in_real_time(driver, lambda: backend.lines)
    backend.lines.clear()
    never = threading.Event()
    backend.stop = backend.output = lambda *_: vars(backend).update(output=backend.lines.append) or never.wait()
    driver.key("shift+r")
    in_real_time(driver, lambda: backend.lines and not driver.app.stack.speech.busy)
    assert "Play, button" in backend.lines[0]
    never.set()
