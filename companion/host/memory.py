"""What has been said so far. It is worked out from the log, so it outlasts Undo and a restart.

A learner's seat brings what they were told in earlier games.
"""

from bisect import bisect_left
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from companion.dialogue import choosing
from companion.editions.model import Colour
from companion.host import highlights
from companion.host.highlights import UNLUCKY_RUN, Standing, cries
from companion.host.ideas import TOLD_ONCE, ideas_in
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.position import Step
from companion.rules.refusal import Refusal
from companion.rules.seats import Seat
from companion.rules.turns import State, dash_in, decision_of
from companion.words.cards import pictures
from companion.words.names import Names
from companion.words.reasons import reasons_for_passing

# An explanation is given this many times to each player.
TELLINGS = 2
# A learner is noted as having had this topic once for each game, up to as many as it takes.
GAME, GAMES_TO_LEARN = "game", 3
# A game that is given up before a learner has had this many cards does not count.
_CARDS_IN_A_GAME = 10
_EXPLAINED_ENTRIES = ("draw", "move", "token", "zoom", "ice", "fire")
_EXPLAINED_STEPS = ("slide", "teleport", "bump", "ice", "fire")
# What another player can do to a learner's pawn.
DONE_TO = ("bump", "switched")
# A topic, and the player who heard it explained; with no player, it counts wordings used.
Key = tuple[str, Colour | None]


class _Frame(NamedTuple):
    number: int
    keys: list[Key]
    standing: Standing


class Memory:
    """What has happened in a game, and what the host has explained to each player.

    It follows the game's head a step at a time, so a turn costs no more in a long game.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._frames: list[_Frame] = []
        self._known: set[int] = set()
        # The numbers of the entries, in order, at which each thing was said.
        self._said_at: dict[Key, list[int]] = {}
        self._listening: list[tuple[Colour, bool, int]] = []

    @property
    def standing(self) -> Standing:
        return self._frames[-1].standing if self._frames else Standing()

    def times(self, topic: str) -> int:
        """How often this has happened, to anyone."""
        return len(self._said_at.get((topic, None), ()))

    def times_here(self, topic: str, player: Colour) -> int:
        """How often it has come up for this player, in this game."""
        setup = self._game.setup
        seat, numbers = setup.seat(player), self._said_at.get((topic, player), [])
        audience = [seat, *(each for each in setup.seats if seat.is_robot and each.is_learning)]
        return len(numbers) - bisect_left(numbers, max(each.listening_from for each in audience))

    def times_told(self, topic: str, player: Colour) -> int:
        """The same, in any game. The robot starts from what every learner has been told."""
        setup, here = self._game.setup, self.times_here(topic, player)
        if not (seat := setup.seat(player)).is_robot:
            return here + seat.told_earlier.count(topic)
        learners = (each.colour for each in setup.seats if each.is_learning)
        return here + min((self.times_told(topic, each) for each in learners), default=0)

    def times_overheard(self, topic: str, player: Colour) -> int:
        """How often it has been explained to the other learners at this table."""
        others = (
            each for each in self._game.setup.seats if each.is_learning and each.colour != player
        )
        return sum(self._tellings_here(topic, each) for each in others)

    def _tellings_here(self, topic: str, seat: Seat) -> int:
        left = max(tellings(topic) - seat.told_earlier.count(topic), 0)
        return min(self.times_here(topic, seat.colour), left)

    def with_tellings(self, seat: Seat) -> Seat:
        """A learner's seat, with all that this game has told them so far."""
        earlier, here = seat.told_earlier, list[str]()
        for topic in sorted(topic for topic, player in self._said_at if player == seat.colour):
            here += [topic] * self._tellings_here(topic, seat)
        has_played = self.times_here("draw", seat.colour) >= _CARDS_IN_A_GAME
        if has_played and not seat.listening_from and earlier.count(GAME) < GAMES_TO_LEARN:
            here.append(GAME)
        return replace(seat, told=(*earlier, *here), told_here=len(here))

    def catch_up(self) -> None:
        game = self._game
        listening = [(x.colour, x.is_learning, x.listening_from) for x in game.setup.seats]
        if listening != self._listening:  # which decides what is worth noting
            self._frames, self._known, self._said_at, self._listening = [], set(), {}, listening
        new = list(takewhile(lambda number: number not in self._known, game.lineage()))
        shared = game.entries[new[-1]].parent if new else game.head
        while self._frames and self._frames[-1].number != shared:
            frame = self._frames.pop()
            self._known.remove(frame.number)
            for key in frame.keys:
                self._said_at[key].pop()
        for number in reversed(new):
            frame = _Frame(number, *self._noted(number))
            self._known.add(number)
            self._frames.append(frame)
            for key in frame.keys:
                self._said_at.setdefault(key, []).append(number)

    def _noted(self, number: int) -> tuple[list[Key], Standing]:
        entry = self._game.entries[number]
        board, before = self._game.board_before(entry), self._game.before(entry)
        player, standing = before.turn, self.standing
        explained: list[str] = []
        if entry.kind in _EXPLAINED_ENTRIES:
            explained.append(entry.kind)
        explained += {f"step-{x.kind}" for x in entry.steps if x.kind in _EXPLAINED_STEPS}
        happened: list[str] = [entry.kind]
        if entry.kind == "token":
            happened = [f"token-{entry.token}"]
            if entry.token == "candace":
                explained += happened
        elif entry.kind == "dealt":
            card = Names(board, self._game.setup).card(before.card)
            if is_special(card):
                explained.append(card_topic(card))
        elif self._game.was_forced(entry):
            standing = highlights.after_forced_pass(standing, player)
            explained += map(reason_topic, reasons_for_passing(decision_of(board, before)))
            happened.append("no-move")
            if is_bad_luck(standing, player):
                happened.append("bad-luck")
        elif entry.kind == "draw" and dash_in(board, before):
            explained.append("dash-offer")
        elif entry.kind in ("move", "zoom", "bonus", "dash", "override") and entry.steps:
            if entry.kind == "dash":
                explained.append("dash-offer")
            noted = highlights.reaction(board, before, entry.steps, standing)
            standing = highlights.after_move(standing, player, entry.steps, noted)
            happened += (each.kind for each in (*cries(entry.steps), noted) if each)
            explained += (idea.topic for idea in ideas_in(board, before, entry.steps))
            explained += self._about_choosing(number, board, before)
        keys: list[Key] = [(topic, None) for topic in happened]
        keys += {
            (done_to(x), x.colour) for x in entry.steps if x.colour != player and x.kind in DONE_TO
        }
        return [*keys, *((topic, player) for topic in explained)], standing

    def _about_choosing(self, number: int, board: Board, before: State) -> list[str]:
        seat = self._game.setup.find(before.turn)
        if not seat or not seat.is_learning or number < seat.listening_from:
            return []
        decision = decision_of(board, before)
        about_the_card = [card_topic(decision.card)] if decision.card.needs_explaining else []
        topics = ["choice", *about_the_card]
        # Finding the moves again is the dear part, so it stops once these are learnt.
        unlearnt = [topic for topic in topics if self.times_told(topic, before.turn) < TELLINGS]
        if unlearnt and choosing.is_decided(choosing.all_moves(board, before, seat)):
            # Whoever counts alone has had the card explained, as they could not see its moves.
            return about_the_card if seat.counts_alone else []
        return unlearnt


def tellings(topic: str) -> int:
    return 1 if topic in TOLD_ONCE else TELLINGS


def done_to(step: Step) -> str:
    return f"had-{step.kind}"


def is_special(card: Card) -> bool:
    """Whether a card that is only dealt does more than its number says."""
    return card.needs_explaining or len(pictures(card)) > 1


def is_bad_luck(standing: Standing, player: Colour) -> bool:
    """Once for each run, and once more if it goes on as long again."""
    return standing.passes.get(player, 0) in (UNLUCKY_RUN, 2 * UNLUCKY_RUN)


def card_topic(card: Card) -> str:
    """One set's Sorry! card may allow more than another's."""
    if card.bumps_from_start and card.forward:
        return f"card-{card.face}-or-forward"
    return f"card-{card.face}"


def reason_topic(refusal: Refusal) -> str:
    return refusal.reason.name
