"""An error that nothing catches, in the real main loop."""

import os
import subprocess
import sys

import pytest

from companion.ui.last_resort import LastResort
from tests.support.clock import FakeClock

# Plays by the keys, and has one function fail once on the way.
FAULTY = """
import sys, importlib
from companion.ui import window
from companion import app
from companion.cli.main import main

module, owner, name = sys.argv[2].rsplit(".", 2)
owner = getattr(importlib.import_module(module), owner)
real, calls, init = getattr(owner, name), [], app.Companion.__init__

def faulty(*args, **named):
    calls.append(1)
    result = real(*args, **named)
    if len(calls) == 4:
        raise RuntimeError("a planted fault")
    return result

def playing(self, flags, clock):
    init(self, flags, clock)
    def act():
        clock.call_later(0.02, act)
        if len(calls) > 4 and self.table.game and self.table.game.state.draws > 14:
            window.stop_main_loop()
        for key in (32, 13):
            self.window.dispatch("on_key_up", key, 0)
            self.window.dispatch("on_key_down", key, 0, None, [])
    clock.call_later(0, act)

setattr(owner, name, faulty)
app.Companion.__init__ = playing
for module in ("presses", "touches"):
    importlib.import_module(f"companion.gate.{module}").BOUNCE_SECONDS = 0
main(["--data-dir", sys.argv[1], "--edition", "travel", "--players", "red,blue", "--seed", "1",
      "--mute", "--no-animation", "--serial", "Off"])
"""


def play_with_a_fault(folder, function, strict=""):
    command = [sys.executable, "-c", FAULTY, folder, function]
    environment = os.environ | {"SORRY_COMPANION_STRICT": strict}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    "function",
    ["companion.rules.game.Game.draw", "companion.ui.screens.playing.page.PlayPage.build"],
    ids=["in input", "in drawing"],
)
def test_it_is_logged_and_play_goes_on_from_the_saved_game(tmp_path, function):
    done = play_with_a_fault(tmp_path, function)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("RuntimeError: a planted fault") == 1
    assert done.stdout.count("The game is back as it was last saved.") == 1


def test_in_tests_it_still_ends_the_app(tmp_path):
    assert play_with_a_fault(tmp_path, "companion.rules.game.Game.draw", strict="1").returncode


def test_an_error_that_keeps_coming_tries_each_fallback_and_then_stays_out_of_the_log(caplog):
    clock, taken = FakeClock(), []
    last_resort = LastResort(clock, [lambda: taken.append("game"), lambda: taken.append("opening")])
    for pause in (*[0.1] * 50, 10, 0):
        last_resort(RuntimeError())
        clock.advance(pause)
    assert taken == ["game", "opening", "game"]
    assert len(caplog.records) == 4
