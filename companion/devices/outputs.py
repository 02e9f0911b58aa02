"""Lists the sound outputs that a family can choose among."""

from companion.language.message import Message, verbatim
from hardware import sound_cards


def sound_outputs() -> dict[str, Message]:
    """Each output's ALSA name and its label. Slow.

    The default comes last: it is card 0, which may be another card at the next boot.
    """
    named = {}
    for device, name in sound_cards.outputs():
        is_the_jack = sound_cards.card_of(device) == "Headphones"
        named[device] = Message("output.headphones") if is_the_jack else verbatim(name)
    if named and sound_cards.try_device("default") == "fails":
        return named
    return {**named, "default": Message("output.default")}
