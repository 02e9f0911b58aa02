"""The host's lines for one player, at that player's level of talk."""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32

from companion.editions.model import Colour
from companion.host.highlights import Highlight, cries, reaction
from companion.host.memory import TELLINGS, Memory, card_topic, tellings
from companion.language.message import Argument
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.position import Step
from companion.words.cards import hard_words, meaning
from companion.words.names import Names, face_key
from companion.words.phrases import Phrase, Sound

WORDINGS = 6
_SOUNDS: dict[str, Sound] = {
    "slide": "slide", "portal": "portal", "bump": "bump", "own-bump": "bump", "home": "home",
}  # fmt: skip
# These are about a bump or Home, and so are heard at every level.
_MOMENTS = ("one-to-win", "double-bump", "payback", "near-miss")
# Each learner is told at least once, for themselves, what to press and tap.
_OWN_DOING = ("draw", "move", "choice")


class Lines:
    """Picks one player's lines. With `in_the_log`, what is being told has been counted already."""

    def __init__(
        self, game: Game, memory: Memory, player: Colour, *, in_the_log: bool = False
    ) -> None:
        self.player, self.names = player, Names(game.board, game.setup, player)
        self.talk = game.setup.talk_for(player)
        self.is_robot = game.setup.seat(player).is_robot
        self.memory, self._seed = memory, game.seed
        self._counted = 1 if in_the_log else 0

    def say(self, id: str, sound: Sound | None = None, /, **args: Argument) -> list[Phrase]:
        """At every level."""
        return [Phrase(self.names.about(self.player, id, **args), sound)]

    def briefly(self, id: str, /, **args: Argument) -> list[Phrase]:
        """At every level but the quietest."""
        return [] if self.talk == "moments" else self.say(id, **args)

    def teaching(self, id: str, /, **args: Argument) -> list[Phrase]:
        return self.say(id, **args) if self.talk == "teach" else []

    def is_new(self, topic: str) -> bool:
        """Whether it has yet to come up twice for this player, in this game."""
        return self.memory.times_here(topic, self.player) - self._counted < TELLINGS

    def explains(self, topic: str) -> bool:
        """Whether a learner has yet to be told it often enough, in this game and earlier ones."""
        if self.talk != "teach":
            return False
        told = self.memory.times_told(topic, self.player) - self._counted
        if not self.is_robot and (told or topic not in _OWN_DOING):
            # Everyone hears every lesson, so two that were another learner's count as one.
            told += self.memory.times_overheard(topic, self.player) // 2
        return told < tellings(topic)

    def varied(self, topic: str, about: Colour | None = None, later: int = 0) -> Phrase:
        """The next wording in turn. `later` skips those used earlier in the same announcement."""
        first = crc32(f"{self._seed} {topic}".encode())
        wording = (first + self.memory.times(topic) - self._counted + later) % WORDINGS + 1
        message = self.names.about(about or self.player, f"cry-{topic}", wording=wording)
        return Phrase(message, _SOUNDS.get(topic))

    def cries(self, steps: Sequence[Step]) -> dict[Highlight, Phrase]:
        used: Counter[str] = Counter()
        phrases = {}
        for cry in cries(steps):
            phrases[cry] = self.varied(cry.kind, cry.colour, used[cry.kind])
            used[cry.kind] += 1
        return phrases

    def reaction(self, game: Game, steps: Sequence[Step]) -> list[Phrase]:
        """To a move that is about to be made."""
        noted = reaction(game.board, game.state, steps, self.memory.standing)
        if not noted or (self.talk == "moments" and noted.kind not in _MOMENTS):
            return []
        return [self.varied(noted.kind, noted.colour)]

    def meaning(self, card: Card) -> list[Phrase]:
        """What a card allows and, the first time, what that means."""
        is_first = not self.memory.times_told(card_topic(card), self.player)
        said = [meaning(self.names, card)]
        if is_first:
            said += hard_words(self.names, card)
        return list(map(Phrase, said))

    def card(self, card: Card, *, always: bool = False) -> list[Phrase]:
        if card.face is None:
            if not card.zooms:
                return []
            return self.say("fire-bonus" if card.power else "zooming", "zoom")
        call = self.say if always else self.briefly
        if card.only_goes_back:
            return call("call-back", number=card.back)
        return call("call-card", number=face_key(card.face))
