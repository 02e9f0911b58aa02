"""Each house rule in a line, for the editor and for the comments of an edition file."""

from typing import NamedTuple


class Switch(NamedTuple):
    """`key` is a field of `Rules`; `lines` explains each value that it can take."""

    key: str
    title: str
    lines: dict[bool | str, str]


SWITCHES = (
    Switch(
        "one_pawn_starts_out",
        "Head start",
        {False: "Every pawn begins in Start.", True: "One pawn each begins outside Start."},
    ),
    Switch(
        "leave_start",
        "Leaving Start",
        {
            "one-or-two": "Only a 1 or a 2 gets a pawn out.",
            "any-forward": "Any forward count gets a pawn out.",
        },
    ),
    Switch(
        "exact_home",
        "Getting Home",
        {True: "Home takes an exact count.", False: "Any count that reaches Home will do."},
    ),
    Switch(
        "own_pawn",
        "Landing on your own pawn",
        {"refused": "It is not allowed.", "bumped": "On the track, you bump it back to Start."},
    ),
    Switch(
        "who_slides",
        "Slides",
        {
            "other-colours": "You slide on every colour but your own.",
            "own-colour": "You slide on your own colour only.",
            "every-colour": "You slide on every colour.",
        },
    ),
    Switch(
        "switched_pawn_slides",
        "A switched opponent",
        {False: "It stays where it is put.", True: "It slides if it is put on a slide."},
    ),
    Switch(
        "must_switch",
        "An 11 that can't go forward",
        {False: "You may switch or pass.", True: "You must switch if you can."},
    ),
    Switch(
        "sorry_may_go_four",
        "Sorry!",
        {False: "It only bumps, from Start.", True: "It bumps, or goes forward 4 instead."},
    ),
    Switch("two_goes_again", "A 2", {True: "You go again.", False: "You do not go again."}),
    Switch(
        "unplayed_two_goes_again",
        "A 2 with no move",
        {True: "It counts like any other 2.", False: "Your turn is over."},
    ),
    Switch(
        "play_on",
        "After the winner",
        {False: "The game is over.", True: "The others play on for second place."},
    ),
    Switch(
        "first_player",
        "Who starts",
        {
            "chosen": "Anyone may go first.",
            "youngest": "The youngest player goes first.",
            "biggest-fan": "The biggest fan goes first.",
        },
    ),
)
FIRST_PLAYER = SWITCHES[-1]
