"""Something to say, before it is in any language."""

from collections.abc import Callable, Iterable

DISTINCT = "distinct"


class Message:
    """An id in the catalogue, and its arguments: `Message("turn", player=verbatim("Maya"))`.

    The id `a.b` is the attribute `b` of the message `a`. An argument that is a `str` goes in as it
    is, so it is either a key for the catalogue to choose by, or text that is not ours.
    """

    __slots__ = ("args", "id")

    def __init__(self, id: str, /, **args: "Argument") -> None:
        self.id, self.args = id, args

    def part(self, attribute: str) -> "Message":
        return Message(f"{self.id}.{attribute}", **self.args)

    @property
    def detail(self) -> "Message":
        """A second line that is only shown."""
        return self.part("detail")

    @property
    def hint(self) -> "Message":
        """A second line that may be spoken too."""
        return self.part("hint")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.args) == (other.id, other.args)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.args!r})"


Argument = str | int | Message | tuple[Message, ...]
# Takes word of how something went.
Tell = Callable[[Message], object]


def verbatim(text: str | int) -> Message:
    """A number, or text that is the same in every language, such as a device's name."""
    return Message("verbatim", text=text)


def own_words(text: str, otherwise: Message, id: str = "own-words", **forms: Argument) -> Message:
    """Text that a family typed. While it has no recording, the voice says `otherwise` for it."""
    return Message(id, text=text, otherwise=otherwise, **forms)


def distinct(name: Message, others: Iterable[Message], instead: Message) -> Message:
    """That name, or `instead` in a language where it sounds like one of the others."""
    return Message(DISTINCT, names=(name, instead, *others))


def passage(parts: Iterable[Message | None]) -> Message:
    """Whole sentences, one after another."""
    return Message("passage", parts=tuple(filter(None, parts)))


def parts_of(message: Message) -> list[Message]:
    """The sentences of a passage. Any other message is its own only part."""
    parts = message.args["parts"] if message.id == "passage" else None
    return (
        [each for part in parts for each in parts_of(part)]
        if isinstance(parts, tuple)
        else [message]
    )
