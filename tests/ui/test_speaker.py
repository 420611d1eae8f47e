"""The queue of speech, against back ends that behave as prism's source says each does, in made-up time."""

from types import SimpleNamespace

import pytest

from game.ui.platform.speaker import Speaker

TICK = 0.03
BURST = [f"Line {number} of the list of keys" for number in range(18)]
# Whether a line waits for the last, whether it reports that it is speaking, and what its stop ends.
KINDS = {
    "OneCore": (False, True, "all"),
    "SAPI": (True, True, "all"),
    "NVDA": (True, False, "all"),
    "Speech Dispatcher": (True, False, "one"),
    "VoiceOver (macOS)": (False, False, ""),
}


class Backend:
    def __init__(self, room, name):
        self.room, self.name, self.alive, self.lines = room, name, True, []
        self.queues, reports, self.stops = KINDS[name]
        self.features = SimpleNamespace(supports_is_speaking=reports, supports_stop=self.stops, supports_output=True)

    def speak(self, text, interrupt=False):
        if not self.alive:
            raise RuntimeError("the back end is not available")
        self.lines = [*(self.lines if self.queues and not interrupt else []), text]

    output = speak

    @property
    def speaking(self):
        assert self.features.supports_is_speaking
        return bool(self.lines)

    def stop(self):
        assert self.stops
        self.lines = self.lines[1:] if self.stops == "one" else []


class Room:
    """What is heard, a letter at a time."""

    def __init__(self, *running, rate=16):
        self.running, self.rate, self.backends = list(running), rate, []
        self.now, self.heard, self.speaker = 0.0, "", Speaker(self.connect)

    def connect(self):
        self.backends.append(Backend(self, self.running[0]))
        return None, self.backends[-1]

    def say(self, *lines):
        for line in lines:
            self.speaker.say(line)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.speaker.step(self.now)
            letters = int((self.now + TICK) * self.rate) - int(self.now * self.rate)
            self.now += TICK
            for backend in (each for each in self.backends if each.lines):
                self.heard += backend.lines[0][:letters]
                backend.lines[:1] = filter(None, [backend.lines[0][letters:]])
        assert self.speaker.fault is None or not isinstance(self.speaker.fault, AssertionError)

    def quit_reader(self):
        self.running.pop(0)
        for backend in self.backends:
            backend.alive = False


@pytest.mark.parametrize("name", KINDS)
def test_a_burst_and_what_follows_it_are_heard_whole_and_in_order(name):
    room = Room(name)
    room.say(*BURST)
    room.wait(1)
    room.say("Ruby plays the two of clubs.")
    assert room.speaker.busy(room.now)
    room.wait(60)
    assert room.heard == ". ".join(BURST) + "Ruby plays the two of clubs."
    assert not room.speaker.busy(room.now)


@pytest.mark.parametrize("rate", [9, 16])
@pytest.mark.parametrize("name", KINDS)
def test_a_key_stops_everything_and_no_stale_line_follows(name, rate):
    room = Room(name, rate=rate)
    for line in BURST[:5]:
        room.say(line)
        room.wait(0.5)
    room.speaker.hush(room.now)
    room.wait(0.15)
    room.heard = ""
    room.wait(5)
    room.say("Play, button.")
    room.wait(5)
    assert room.heard == "Play, button."


def test_the_table_goes_on_as_soon_as_a_back_end_says_that_it_has_finished():
    room = Room("OneCore", rate=100)
    room.say(*BURST[:3])
    room.wait(1.2)
    assert not room.speaker.busy(room.now)


@pytest.mark.parametrize("others", [[], ["OneCore"]])
def test_speech_returns_to_a_screen_reader_that_restarts(others):
    room = Room("NVDA", *others)
    room.wait(3)
    room.quit_reader()
    room.say("Lost.")
    room.wait(3)
    assert bool(room.speaker.fault) == (not others) and not room.speaker.busy(room.now)
    room.running.insert(0, "NVDA")
    room.wait(6)
    room.say("Back again.")
    room.wait(0.1)
    assert [backend.name for backend in room.backends if backend.lines] == ["NVDA"]
    assert room.speaker.rest(room.now) is None
