"""A nap that is not ended lasts until its deadline, which these tests put out of reach."""

import threading
import time

import pytest

from companion.ui import naps
from companion.ui.window import KivyClock, sdl

# One that Kivy ignores.
AN_EVENT = (0x2000).to_bytes(56, "little")


@pytest.fixture
def napper(family):
    family.switch_on()
    sdl().SDL_PumpEvents()
    sdl().SDL_FlushEvents(0, 0xFFFF)
    naps.nap(time.monotonic() + 0.01, sdl())
    thread = threading.Thread(target=naps.nap, args=(time.monotonic() + 600, sdl()), daemon=True)
    thread.start()
    yield thread
    naps.wake()
    thread.join()
    sdl().SDL_FlushEvents(0, 0xFFFF)


@pytest.mark.parametrize(
    "stir",
    [lambda: sdl().SDL_PushEvent(AN_EVENT), lambda: KivyClock().call_later(0, print).cancel()],
    ids=["input", "work from another thread"],
)
def test_a_nap_lasts_until_there_is_something_to_do(napper, stir):
    KivyClock().call_later(600, print).cancel()
    napper.join(0.05)
    assert napper.is_alive()
    stir()
    napper.join(20)
    assert not napper.is_alive()
