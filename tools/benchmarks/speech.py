"""How soon speech starts, and how much of it is spliced: python -m tools.benchmarks.speech"""

import os
import select
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import Mock

from companion.editions.built_in import built_in
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.store.config.settings import SettingsFile
from companion.table.events import Announcement, Paused
from companion.voice.announcer import Voice
from companion.voice.pieces import sentences
from companion.words.phrases import Phrase
from tests.support.evening import play_an_evening, seated
from tests.support.recorded import shipped

TRIALS = 60
CASES = {
    "recorded": {},
    "recorded, at speed 130": {"speech_speed": 130},
    "espeak-ng": {"natural_voice": False},
}


def first_audio(voice, pipe, phrases):
    """Milliseconds from an announcement to the first samples that leave ALSA."""
    started = time.perf_counter()
    voice(Announcement(phrases))
    while not hears(pipe, 0.001):
        assert time.perf_counter() - started < 20, "no sound came"
    waited = time.perf_counter() - started
    voice(Paused())
    while hears(pipe, 0.1):
        pass
    return 1000 * waited


def hears(pipe, seconds):
    """Whether anything but silence leaves ALSA within that time."""
    deadline = time.perf_counter() + seconds
    while select.select([pipe], [], [], max(deadline - time.perf_counter(), 0))[0]:
        if os.read(pipe, 1 << 20).strip(b"\0"):
            return True
    return False


def latency(folder, language, heard, changes):
    os.mkfifo(folder / "audio")
    pipe = os.open(folder / "audio", os.O_RDWR)
    with (
        closing(SettingsFile(folder)) as settings,
        closing(Voice(Mock(), settings, partial(load_catalogue, language))) as voice,
    ):
        settings.override(sound_device=f"file:'{folder / 'audio'}',raw", **changes)
        first_audio(voice, pipe, heard[0])  # opens the stream
        waits = [first_audio(voice, pipe, phrases) for phrases in heard[1 : TRIALS + 1]]
    os.close(pipe)
    return statistics.median(waits), statistics.quantiles(waits, n=20)[-1]


def share_whole(language, heard):
    texts = (load_catalogue(language).speech(each.message) for said in heard for each in said)
    plans = [shipped(language).for_text(each) for text in texts for each in sentences(text)]
    return sum(len(plan) == 1 for plan in plans) / len(plans)


def main():
    edition = built_in("classic")
    evening = play_an_evening(edition, seated(edition, "teach"), seed=0)
    # An effect would be heard before the words.
    heard = [
        tuple(Phrase(each.message) for each in said if each.message)
        for said in evening.announcements
    ]
    heard = list(filter(None, heard))
    for language in LANGUAGES:
        print(f"{language}: {share_whole(language, heard):.1%} of sentences are one recording")
        for case, changes in CASES.items() if language == "en" else [("recorded", {})]:
            with tempfile.TemporaryDirectory() as folder:
                median, slow = latency(Path(folder), language, heard, changes)
            print(
                f"  {case:23} first sample: median {median:.0f} ms, 95th percentile {slow:.0f} ms"
            )


if __name__ == "__main__":
    main()
