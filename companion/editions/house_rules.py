"""Each field of `Rules` with the values that it can take, in the order that they are offered."""

from companion.language.message import Message

HOUSE_RULES: dict[str, tuple[bool | str, ...]] = {
    "one_pawn_starts_out": (False, True),
    "leave_start": ("one-or-two", "any-forward"),
    "exact_home": (True, False),
    "own_pawn": ("refused", "bumped"),
    "who_slides": ("other-colours", "own-colour", "every-colour"),
    "switched_pawn_slides": (False, True),
    "must_switch": (False, True),
    "sorry_may_go_four": (False, True),
    "two_goes_again": (True, False),
    "unplayed_two_goes_again": (True, False),
    "play_on": (False, True),
    "first_player": ("chosen", "youngest", "biggest-fan"),
}


def house_rule(key: str, value: bool | str, pawn: Message | None = None) -> Message:
    """The rule's title, whose `hint` says what this value means."""
    return Message(f"rule-{key}", value=value, pawn=pawn or Message("-word-pawn"))
