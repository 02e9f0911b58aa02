"""The shipped recordings: that they are all there, and how a message is made of them."""

from array import array
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Words
from companion.host.host import Host
from companion.language.catalogue import english, load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.message import Message, verbatim
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.store.config.settings import Settings
from companion.voice import espeak
from companion.voice.clip_file import ClipFile
from companion.voice.pieces import sentences
from companion.voice.recordings import Recordings, shipped_file
from companion.voice.script import own_script, script
from companion.voice.speech import Speech
from companion.words.landmarks import landmark, whereabouts
from companion.words.names import Names
from hardware.sound_stream import SAMPLE_RATE
from tests.support.editions import lopsided
from tests.support.evening import play_an_evening, seated
from tests.support.recorded import samples_of, shipped, unrecorded

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_spoken_message_has_its_recordings_and_no_recording_is_spare(language):
    wanted = script(load_catalogue(language))
    with closing(ClipFile(shipped_file(language))) as file:
        stale = [wanted.get(key, key) for key in wanted.keys() ^ file.index.keys()]
    assert not stale, "run: python -m tools.studio.record"
    assert shipped_file(language).stat().st_size <= 8_000_000


@each_language
def test_the_clips_are_trimmed_and_level(language):
    with closing(ClipFile(shipped_file(language))) as file:
        for clip in sorted(set(file.index.values()))[::10]:
            wave = np.frombuffer(file.samples(clip), "<i2") / 32768
            frames = np.sqrt((wave[: len(wave) // 240 * 240].reshape(-1, 240) ** 2).mean(axis=1))
            sounding = np.flatnonzero(frames > frames.max() / 200)
            assert max(sounding[0], len(frames) - sounding[-1]) <= 8, clip
            least = 0.07 if abs(wave).max() > 0.7 else 0.08  # a high peak limits a clip's gain
            assert least < np.sqrt((frames[frames > frames.max() / 5] ** 2).mean()) < 0.14, clip


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("in_full", [False, True], ids=["hosted", "in full"])
def test_a_whole_game_is_in_the_one_voice(name, in_full, monkeypatch):
    if in_full:
        monkeypatch.setattr(Host, "announcement", Host.in_full)
    setup = seated(built_in(name), "teach", robots=("blue",), teams=in_full)
    said = play_an_evening(built_in(name), setup, seed=1).announcements
    assert len(said) > 100
    assert not unrecorded(*(phrase.message for phrases in said for phrase in phrases))


@pytest.mark.parametrize("edition", [*map(built_in, BUILT_IN), lopsided("phineas-ferb")])
def test_every_place_can_be_said(edition):
    board = Board(edition)
    for place in {each for route in board.route.values() for each in route}:
        assert not unrecorded(
            whereabouts(board, place), Message("to-place", place=landmark(board, place))
        )


def test_any_score_or_tally_can_be_said():
    names = Names(Board(built_in("classic")))
    assert not unrecorded(*(names.about("red", "scores", count=count) for count in range(3000)))


def called(name, id, edition="classic", character="", language="en"):
    setup = Setup((Seat("red", name, character), Seat("blue", "Sam")), "red")
    return samples_of(Names(Board(built_in(edition)), setup).about("red", id), language)


@each_language
@pytest.mark.parametrize("id", ["call-player", "turn"])
def test_a_name_with_no_recording_is_its_colour_or_its_character(language, id):
    colour = called("", id, language=language)
    assert called("Maya", id, language=language) != colour
    for name in ("Xqzt", "Мария", "★", "Maya Xqzt"):
        assert called(name, id, language=language) == colour
    ferb = [called(name, id, "phineas-ferb", "Ferb", language) for name in ("", "Xqzt")]
    assert ferb[0] == ferb[1] != colour


def test_a_name_is_found_however_it_was_typed():
    assert len({called(name, "turn", language="es") for name in ("Sofía", "sofia", "SOFIA")}) == 1


def test_one_missing_name_does_not_take_another_with_it():
    setup = Setup((Seat("red", "Xqzt"), Seat("blue", "Sam")), "red")
    winners = Names(Board(built_in("classic")), setup).players()
    expected = samples_of(verbatim("Red and Sam win!"))
    assert samples_of(Message("won", winners=winners, count=2)) == expected


def test_a_familys_own_words_have_stand_ins_until_they_are_recorded():
    edition = replace(lopsided("classic"), words=Words(pawn="racer"))
    names, setup = Names(Board(edition)), Setup((Seat("red", "Xqzt"), Seat("blue", "Sam")), "red")
    assert samples_of(names.message("ask-pawn")) == samples_of(verbatim("Which pawn?"))
    assert samples_of(names.about("red", "turn")) == samples_of(verbatim("Red's turn."))
    wanted = shipped("en").lacking(own_script(english(), edition, setup))
    assert {"Xqzt!", "Xqzt's", "Cherry!", "Which racer?"} <= set(wanted)
    assert not {"Sam!", "Which move?"} & set(wanted)


@each_language
def test_what_is_heard_every_turn_is_not_spliced(language):
    names = Names(Board(built_in("classic")))
    lines = [names.about("green", "cry-bump", wording=2), Message("call-card", number="11")]
    assert [len(shipped(language).for_message(line)) for line in lines] == [1, 1]


@pytest.mark.parametrize("speed", [100, 130, 190, 220])
def test_the_speed_is_the_settings(speed):
    usual, changed = (
        samples_of(Message("well-played"), speech_speed=each) for each in (160, speed)
    )
    assert len(usual) / len(changed) == pytest.approx(speed / 160, rel=0.06)


def pitch_of(samples):
    """The commonest period among the loud moments, in hertz."""
    wave = np.array(array("h", samples), float)
    frames = [each for each in np.array_split(wave, len(wave) // 960) if each.std() > 2500]
    periods = [
        60 + np.correlate(each, each, "full")[len(each) + 59 :][:180].argmax() for each in frames
    ]
    return SAMPLE_RATE / np.median(periods)


def test_the_robot_has_a_lower_voice_which_lasts_until_the_host_speaks():
    line = Message("well-played")
    robot, host = (Message("well-played", speaker=who) for who in ("robot", "host"))
    speech = Speech([line, robot, line, host, line], shipped("en"), Settings())
    said = [speech.samples(index) for index in range(5)]
    assert said[0] == said[3] == said[4] != said[1] == said[2]
    assert pitch_of(said[1]) < 0.9 * pitch_of(said[0])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda b: b"",
        lambda b: b[: len(b) // 2],
        lambda b: b[:50_000] + bytes(len(b) - 250_000) + b[-200_000:],
    ],
    ids=["empty", "cut short", "zeroed"],
)
def test_a_damaged_file_leaves_espeak_speaking(spoil, tmp_path, monkeypatch):
    (tmp_path / "es.zip").write_bytes(spoil(shipped_file("es").read_bytes()))
    monkeypatch.setattr("companion.voice.recordings.shipped_file", lambda _: tmp_path / "es.zip")
    with closing(Recordings(load_catalogue("es"))) as damaged:
        said = Speech([Message("sound-test")], damaged, Settings()).samples(0)
    assert said == espeak.speak("¿Me escuchas?", 160, "es-419")


@pytest.mark.parametrize(
    "parts",
    [
        [],
        ["Oops!", "Your own pawn goes back to Start."],
        ["Sorry! needs a pawn in your Start."],
        ["Dr. Sam drew 5.", "Mrs. Lee's turn."],
        ["Which pawn?", "2 past Red's corner."],
        ["¡Uy!", "¿Ahí?", "À moi\u00a0!", "Échange."],
    ],
)
def test_text_is_split_into_sentences(parts):
    assert sentences(" ".join(parts)) == parts
