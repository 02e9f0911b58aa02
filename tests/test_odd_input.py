"""Whatever is typed, saved or sent is text or data, and at worst gets a clear refusal.

SORRY_FUZZ sets how many cases each parser gets.
"""

import json
import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.cli.referee import answer
from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.validation import EditionError
from companion.store.config.edition_files import load_edition
from companion.store.config.edition_text import edition_text
from companion.store.config.settings import Settings, SettingsFile
from companion.store.games.saved_games import SavedGames
from companion.voice import espeak
from hardware.sound_stream import SAMPLE_RATE
from tests.support.english import shown
from tests.support.games import check_invariants, export_of, new_game
from tests.support.positions import game_at

fuzz = settings(max_examples=int(os.environ.get("SORRY_FUZZ", "200")))

NAMES = [
    "", " ", "Zoë", "Şirin", "Wolfeschlegelsteinhausenbergerdorff the Third", "[b]Bo[/b]",
    "[color=#f00", "<i>&amp;", "--help", "-w", "{0} %s {me}", "'; DROP TABLE games; --", '"\\',
    "[[h@loU]]", "two\nlines",
]  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_plain_text_everywhere(family, name):
    family.sit_down_to(
        game_at("travel", "5", red=[11, "home"], blue=[18], names={"red": name, "blue": name})
    )
    called = f"Red {name}" if name else "Red"
    assert f"{called} spun 5" in family.text
    assert family.heard[-1].startswith(f"{called}! Five!")
    family.enter_journey(0, 17)
    family.touch(family.pawn_point("blue", 0))
    family.tap("1 back", "1 back", "It's here", "Done", "Fix", "History")
    family.screenshot()
    saved = SavedGames(family.folder).latest()
    assert json.loads(json.dumps(export_of(saved)))["names"] == {"red": name, "blue": name}
    assert 0.4 < len(espeak.speak(f"{name} spun 5.")) / 2 / SAMPLE_RATE < 8


ODD_VALUES = st.sampled_from([
    "-1", "0", "1", "7", "31", "9" * 400, "1.5", "nan", "true", '""', '"red"', '"\\u0000"', "[]",
    "[[]]", "{}", "[1, 'a']", "{ start = 1 }", "1979-05-27", "[" * 3000, "{a=" * 3000,
    '"' + "x" * 5000 + '"',
])  # fmt: skip


@st.composite
def mangled(draw, texts):
    """A good file with a few lines changed, dropped, doubled or cut, in some encoding."""
    lines = [line for line in draw(texts).splitlines() if line and not line.startswith("#")]
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(lines) - 1))
        key, _, value = lines[at].partition("=")
        edits = (
            ODD_VALUES.map(lambda odd, key=key: f"{key}= {odd}"),
            st.text(max_size=12).map(lambda odd, value=value: f"{odd} ={value}"),
            st.sampled_from(["", *lines]),
            st.text(max_size=30),
        )
        lines[at] = draw(st.one_of(edits))
    data = "\n".join(lines).encode(draw(st.sampled_from(["utf-8"] * 4 + ["utf-16"])), "replace")
    return data[: draw(st.one_of(st.none(), st.none(), st.integers(0, len(data))))]


@fuzz
@given(
    st.one_of(
        mangled(st.sampled_from([edition_text(built_in(name)) for name in BUILT_IN])), st.binary()
    )
)
def test_an_edition_file_is_playable_or_refused_by_name(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "odd.toml")
        path.write_bytes(data)
        try:
            refusal, edition = "", load_edition(str(path))
        except EditionError as error:
            refusal = str(error)
    if refusal:
        assert "odd.toml" in refusal
        assert len(refusal) < 500
    else:
        check_invariants(new_game(edition, 4, seed=0))


@fuzz
@given(
    st.one_of(
        mangled(st.just("\n".join(f"{key} = 1" for key in Settings.__struct_fields__))), st.binary()
    )
)
def test_a_settings_file_never_stops_the_app_and_a_change_is_kept_or_reported(data):
    problems = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_bytes(data)
        with closing(SettingsFile(Path(folder))) as before:
            before.on_problem = problems.append
            before.change(volume=33)
        with closing(SettingsFile(Path(folder))) as after:
            if before.is_saved:
                assert (after.current, problems) == (before.current, [])
                assert after.current.volume == 33
            else:
                assert [each.id for each in problems] == ["file.settings-unsaved"]
                # Only a file that could not be read at all may cost a change.
                assert before.problem.id == "file.unused"
                assert Path(folder, "settings.toml").read_bytes() == data
    assert len(shown(before.problem)) < 500


places = st.one_of(
    st.integers(-2, 62), st.sampled_from(["start", "home", "safe1", "safe5", "safe6"])
)
positions = st.dictionaries(
    st.sampled_from(["red", "blue", "green"]), st.lists(places, min_size=2, max_size=2), min_size=2
)
anything = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=8)),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3), st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
)
questions = st.fixed_dictionaries(
    {
        "edition": st.just("travel"),
        "turn": st.sampled_from(["red", "blue"]),
        "card": st.sampled_from(["1", "4", "7", "10", "11", "sorry"]),
        "pawns": positions,
    },
    optional={"after": positions, "level": st.sampled_from(["random", "easy", "normal", "expert"])},
)
keys = st.sampled_from(["turn", "card", "pawns", "after", "level"])


@fuzz
@given(
    questions,
    st.dictionaries(keys, anything, max_size=1),
    st.one_of(st.none(), st.none(), st.binary()),
)
def test_the_referee_answers_every_line(question, changes, noise):
    result = answer(noise or json.dumps({**question, **changes}).encode())
    assert set(result) == {"error"} or {"moves", "may_pass", "again"} <= set(result)
    assert result.get("legal", True) or result["reason"]
    json.dumps(result)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# " + "x" * 10**7, "too large"),
        ("a = " + "[" * 30000, "nested"),
        ("a" + ".a" * 20000 + " = 1", ""),
    ],
    ids=["oversized", "nested lists", "nested keys"],
)
def test_oversized_and_deeply_nested_files_are_refused(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(EditionError, match=f"settings.toml.*{cause}"):
        load_edition(str(tmp_path / "settings.toml"))
    with closing(SettingsFile(tmp_path)) as file:
        assert cause in shown(file.problem) != ""
