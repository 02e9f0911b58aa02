import pytest

from tests.transcripts.record import FOLDER, SCRIPTS, transcript


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_family_hears_and_reads_what_was_recorded(family, name):
    recorded = (FOLDER / f"{name}.txt").read_text()
    assert transcript(name, family).splitlines() == recorded.splitlines()
