"""The model, its download and its cache. Set SORRY_TEST_VOICE to a data folder that has it."""

import hashlib
import os
import subprocess
import sys
from array import array
from importlib.util import find_spec
from pathlib import Path

import click
import pytest

from companion.cli.voice import download_voice
from companion.devices.doctor import Doctor
from companion.store.config.settings import Settings
from companion.voice import kokoro, speech_cache
from companion.voice.phonemes import phonemes
from companion.voice.speech_cache import SpeechCache
from hardware.sound_stream import SAMPLE_RATE

VOICE_DATA = Path(os.environ.get("SORRY_TEST_VOICE", os.devnull))


@pytest.mark.skipif(not kokoro.is_installed(VOICE_DATA), reason="needs download-voice")
def test_the_model_speaks_at_the_pace_asked_for():
    speak, sounds = kokoro.load(VOICE_DATA), phonemes("Take your front pawn, Zoë.", "en-us")
    slow, fast = (array("h", speak(sounds, "af_heart", pace)) for pace in (0.7, 1.3))
    assert 0.5 * SAMPLE_RATE < len(fast) < 0.8 * len(slow) < 5 * SAMPLE_RATE
    assert max(fast) > 8000


def test_phonemes_keep_the_punctuation_and_have_one_letter_for_a_compound_sound():
    assert phonemes("Oh no, Joe! Eight?", "en-us").replace("\u02c8", "") == "O nO, ʤO! At?"
    assert "(" not in phonemes("Le week-end, William.", "fr")


def test_the_voice_imports_nothing_heavy_until_it_speaks():
    script = """
import sys, companion.voice.announcer
assert not {"onnxruntime", "numpy", "soundfile"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder, files = tmp_path / "source", []
    folder.mkdir()
    for name in ("config", "model"):
        (folder / name).write_text(name)
        digest = hashlib.sha256(name.encode()).hexdigest()
        files.append(kokoro.ModelFile(name, len(name), digest))
    monkeypatch.setattr(kokoro, "SOURCE", folder.as_uri())
    monkeypatch.setattr(kokoro, "FILES", files)
    return folder


def test_a_second_download_fetches_only_what_is_damaged(source, tmp_path):
    download_voice(tmp_path / "data")
    (source / "model").unlink()
    (tmp_path / "data/voice/config").write_text("damage")
    download_voice(tmp_path / "data")
    saved = {path.name: path.read_text() for path in (tmp_path / "data/voice").iterdir()}
    assert saved == {"config": "config", "model": "model"}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(Path.unlink, "could not be downloaded"), (lambda path: path.write_text("mod"), "damaged")],
)
def test_a_failed_download_shows_in_the_check_up_until_one_works(source, tmp_path, spoil, message):
    spoil(source / "model")
    with pytest.raises(click.ClickException, match=message):
        download_voice(tmp_path)
    assert [path.name for path in (tmp_path / "voice").iterdir()] == [kokoro.NOT_FETCHED]
    doctor = Doctor(tmp_path, Settings(), None)
    assert doctor.voice().verdict == "failed"
    (source / "model").write_text("model")
    download_voice(tmp_path)
    assert doctor.voice().verdict == ("ok" if find_spec("onnxruntime") else "absent")


def test_a_download_with_nowhere_to_go_says_so(source):
    with pytest.raises(click.ClickException, match="could not be saved"):
        download_voice(source / "model")


def test_the_cache_tells_voices_languages_and_texts_apart(tmp_path):
    cache = SpeechCache(tmp_path, "one")
    cache.put("../Hi.", "en", b"abcd")
    assert cache.get("../Hi.", "en") == b"abcd"
    assert cache.get("../Hi.", "es") is cache.get("Hi.", "en") is None
    assert SpeechCache(tmp_path, "other").get("../Hi.", "en") is None


@pytest.mark.parametrize("tear", [lambda b: b"", lambda b: b[:-2], lambda b: bytes(len(b))])
def test_a_torn_file_is_a_miss(tmp_path, tear):
    cache = SpeechCache(tmp_path, "one")
    cache.put("Hi.", "en", b"abcd")
    (path,) = tmp_path.iterdir()
    path.write_bytes(tear(path.read_bytes()))
    assert cache.get("Hi.", "en") is None


def test_the_cache_drops_the_oldest(tmp_path):
    cache = SpeechCache(tmp_path, "one", most_bytes=250)
    cache.put("Old.", "en", bytes(100))
    os.utime(next(tmp_path.iterdir()), (0, 0))
    cache.put("Kept.", "en", bytes(100))
    cache.put("New.", "en", bytes(100))
    assert [bool(cache.get(text, "en")) for text in ("Kept.", "Old.", "New.")] == [
        True,
        False,
        True,
    ]


def test_the_cache_leaves_the_last_of_the_disk_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(speech_cache, "SPARE_BYTES", 2**62)
    with pytest.raises(OSError, match="no room"):
        SpeechCache(tmp_path, "one").put("Hi.", "en", b"abcd")
    assert not list(tmp_path.iterdir())
