"""How soon speech starts, and how much of a game the natural voice covers.

python -m tests.benchmarks.speech [DATA_DIR]

DATA_DIR holds the downloaded voice; nothing is written there.
"""

import argparse
import os
import platform
import select
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

from platformdirs import user_data_path

from companion.editions.built_in import BUILT_IN, built_in
from companion.language.catalogue import ENGLISH, english
from companion.language.message import verbatim
from companion.store.config.settings import SettingsFile
from companion.table.events import Announcement, Paused
from companion.voice.announcer import Voice, natural_voice_installed
from companion.voice.natural_voice import NaturalVoice
from companion.voice.phrasebook import phrasebook, sentences_of
from companion.voice.recording_jobs import Rehearse, cache_for
from companion.words.phrases import Phrase
from hardware import espeak, piper_voice
from tests.support.waiting import eventually
from tests.voice.test_phrasebook import FAMILY, announcements, hit_rate

GAMES = 20
TRIALS = 60
SPEED = 160


def coverage():
    print(f"Announcements wholly in the phrasebook, over {GAMES} four-player games")
    for name in BUILT_IN:
        edition = built_in(name)
        book = phrasebook(edition, FAMILY, english())
        heard = [each for seed in range(GAMES) for each in announcements(edition, FAMILY, seed)]
        rates = ", ".join(f"first {n}: {hit_rate(book[:n], heard):.1%}" for n in (100, 200))
        print(f"  {name:13} {len(book)} sentences: {hit_rate(book, heard):.2%} ({rates})")


def record(edition, folder):
    book, cache = phrasebook(edition, FAMILY, english()), cache_for(piper_voice, folder)
    started = time.monotonic()
    with closing(NaturalVoice(piper_voice, folder)) as natural:
        natural.prepare(Rehearse(edition, FAMILY, ENGLISH), SPEED)
        eventually(lambda: cache.get(book[-1], SPEED), seconds=7200)
    sizes = [path.stat().st_size for path in cache.folder.iterdir()]
    seconds = time.monotonic() - started
    print(
        f"Recorded {edition.name}: {len(sizes)} files, {sum(sizes) / 1e6:.0f} MB, {seconds:.0f} s"
    )
    return set(book)


def first_audio(voice, pipe, texts):
    """Milliseconds from an announcement to the first samples that leave ALSA."""
    espeak.speak.cache_clear()
    started = time.perf_counter()
    voice(Announcement(tuple(Phrase(verbatim(text)) for text in texts)))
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


def latency(edition, folder, book):
    heard = [sentences_of(english(), speech) for speech in announcements(edition, FAMILY, 0)]
    heard = [texts for texts in heard if book.issuperset(texts)]
    os.mkfifo(folder / "audio")
    pipe = os.open(folder / "audio", os.O_RDWR)
    times = {"espeak-ng only": [], "cache hit": [], "cache miss": []}
    with (
        closing(SettingsFile(folder)) as settings,
        closing(Voice(Mock(), settings, english())) as voice,
    ):
        settings.override(sound_device=f"file:'{folder / 'audio'}',raw", speech_speed=SPEED)
        first_audio(voice, pipe, ["This opens the stream."])
        # The cases take turns, so that all meet the same load, the recording of misses included.
        for trial, texts in enumerate(heard[:TRIALS]):
            for case, waits in times.items():
                settings.override(natural_voice=case != "espeak-ng only")
                unheard = [f"Trial {trial}."] if case == "cache miss" else []
                waits.append(first_audio(voice, pipe, texts + unheard))
    os.close(pipe)
    print(f"Announcement to first audio, {TRIALS} of each")
    for case, waits in times.items():
        median, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(f"  {case:15} median {median:.0f} ms, 95th percentile {slow:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", nargs="?", type=Path, default=user_data_path("sorry-companion"))
    data_dir = parser.parse_args().data_dir.resolve()
    if not natural_voice_installed(data_dir):
        parser.error("install the piper extra, then run: sorry-companion download-voice")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    coverage()
    with tempfile.TemporaryDirectory() as temporary:
        folder, edition = Path(temporary), built_in("classic")
        (folder / piper_voice.FOLDER).symlink_to(data_dir / piper_voice.FOLDER)
        latency(edition, folder, record(edition, folder))


if __name__ == "__main__":
    main()
