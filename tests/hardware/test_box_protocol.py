import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.box_protocol import GREETING, LONGEST_LINE, LineParser, Message

WORDS = [b"PRESS ", b"HELLO ", b"1", b"red", b" ", b"\r", b"\n", b"PRESS any\n", b" " * 55]
pieces = st.lists(st.sampled_from(WORDS) | st.binary(max_size=100), max_size=30)


@pytest.mark.parametrize(
    ("line", "messages"),
    [
        (b"HELLO 1\n", [GREETING]),
        (b"PRESS red\r\n", [Message("PRESS", "red")]),
        (b"PRESS red", []),
        (b"HELLO\n", []),
        (b"HELLO 2\n", []),
        (b"PRESS\n", []),
        (b"PRESS red now\n", []),
        (b"PRESS r\xe9d\n", []),
        (b"PRESS\x1cred\n", []),
        (b">>> PRESS red\n", []),
        (b"PRESS red" + b" " * LONGEST_LINE + b"\n", []),
        (b" " * LONGEST_LINE + b"PRESS red\n", []),
    ],
)
def test_only_known_lines_count(line, messages):
    assert LineParser().feed(line) == messages


@given(pieces)
def test_where_the_bytes_are_cut_makes_no_difference(pieces):
    parser, messages = LineParser(), []
    for piece in pieces:
        messages += parser.feed(piece)
        assert len(parser.unfinished) <= LONGEST_LINE + 1
    assert messages == LineParser().feed(b"".join(pieces))


@given(pieces)
def test_the_line_after_any_noise_is_understood(pieces):
    parser = LineParser()
    for piece in [*pieces, b"\n"]:
        for message in parser.feed(piece):
            assert message == GREETING or (message.verb == "PRESS" and message.word.isalpha())
    assert parser.feed(b"PRESS green\r\n") == [Message("PRESS", "green")]
