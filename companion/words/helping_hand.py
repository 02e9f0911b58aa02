"""What a helping hand allows, in a sentence and a picture for each privilege."""

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.helping_hand import Privilege
from companion.rules.turns import State
from companion.words.names import Names
from companion.words.phrases import Mark

MARKS: dict[Privilege, Mark] = {
    "any-home": Mark("home"),
    "best-two": Mark("bulb"),
    "shield": Mark("shield"),
}


def privileges_of(names: Names, state: State, colour: Colour) -> list[tuple[Mark, Message]]:
    """A game that only deals shows no moves, so there the two best mean nothing."""
    return [
        (MARKS[each], names.about(colour, f"privilege-{each}"))
        for each in state.privileges.get(colour, ())
        if state.tracked or each != "best-two"
    ]


def everyones_privileges(names: Names, state: State) -> list[tuple[Mark, Message]]:
    return [line for colour in state.privileges for line in privileges_of(names, state, colour)]
