"""What has been said so far. It is worked out from the log, so it outlasts Undo and a restart."""

from bisect import bisect_left
from itertools import takewhile
from typing import NamedTuple

from companion.dialogue import choosing
from companion.editions.model import Colour
from companion.host import highlights
from companion.host.highlights import UNLUCKY_RUN, Standing, cries
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.game import Entry, Game
from companion.rules.refusal import Refusal
from companion.rules.turns import State, dash_in, decision_of
from companion.words.reasons import reasons_for_passing

# An explanation is given this many times to each player.
TELLINGS = 2
# A topic, and the player who heard it explained; with no player, it counts wordings used.
Key = tuple[str, Colour | None]


class _Frame(NamedTuple):
    number: int
    keys: list[Key]
    standing: Standing


class Memory:
    """It follows the game's head a step at a time, so a turn costs no more in a long game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._frames: list[_Frame] = []
        self._depth_of: dict[int, int] = {}
        self._depths: dict[Key, list[int]] = {}
        self._learning_since: dict[Colour, int] = {}

    @property
    def standing(self) -> Standing:
        return self._frames[-1].standing if self._frames else Standing()

    def times(self, topic: str) -> int:
        """How often this has happened, to anyone."""
        return len(self._depths.get((topic, None), ()))

    def times_told(self, topic: str, player: Colour) -> int:
        depths = self._depths.get((topic, player), [])
        return len(depths) - bisect_left(depths, self._learning_since.get(player, 0))

    def teach_afresh(self, player: Colour) -> None:
        self._learning_since[player] = len(self._frames)

    def catch_up(self) -> None:
        new = list(takewhile(lambda number: number not in self._depth_of, self._game.lineage()))
        shared = self._game.entries[new[-1]].parent if new else self._game.head
        while self._frames and self._frames[-1].number != shared:
            frame = self._frames.pop()
            del self._depth_of[frame.number]
            for key in frame.keys:
                self._depths[key].pop()
        for number in reversed(new):
            frame = _Frame(number, *self._noted(self._game.entries[number]))
            self._depth_of[number] = depth = len(self._frames)
            self._frames.append(frame)
            for key in frame.keys:
                self._depths.setdefault(key, []).append(depth)

    def _noted(self, entry: Entry) -> tuple[list[Key], Standing]:
        board, before = self._game.board_before(entry), self._game.before(entry)
        player, standing = before.turn, self.standing
        explained: list[str] = [entry.kind]
        happened: list[str] = [entry.kind]
        if entry.kind == "token":
            happened = [f"token-{entry.token}"]
            explained += happened
        elif entry.kind == "dealt":
            explained.append(card_topic(board.cards[before.card]))
        elif self._game.was_forced(entry):
            standing = highlights.after_forced_pass(standing, player)
            explained += map(reason_topic, reasons_for_passing(decision_of(board, before)))
            happened += ["no-move", *["bad-luck"] * is_bad_luck(standing, player)]
        elif entry.kind == "draw" and dash_in(board, before):
            explained.append("dash-offer")
        elif entry.kind in ("move", "zoom", "bonus", "dash", "override") and entry.steps:
            explained += ["dash-offer"] * (entry.kind == "dash")
            noted = highlights.reaction(board, before, entry.steps, standing)
            standing = highlights.after_move(standing, player, entry.steps, noted)
            happened += (each.kind for each in (*cries(entry.steps), noted) if each)
            explained += {f"step-{step.kind}" for step in entry.steps}
            explained += self._about_choosing(board, before)
        keys: list[Key] = [(topic, None) for topic in happened]
        return [*keys, *((topic, player) for topic in explained)], standing

    def _about_choosing(self, board: Board, before: State) -> list[str]:
        decision = decision_of(board, before)
        topics = ["choice", *[card_topic(decision.card)] * decision.card.needs_explaining]
        # Finding the moves again is the dear part, so it stops once these are learnt.
        unlearnt = [topic for topic in topics if self.times_told(topic, before.turn) < TELLINGS]
        return (
            unlearnt
            if unlearnt and not choosing.is_decided(decision, choosing.all_moves(decision))
            else []
        )


def is_bad_luck(standing: Standing, player: Colour) -> bool:
    """Once for each run, and once more if it goes on as long again."""
    return standing.passes.get(player, 0) in (UNLUCKY_RUN, 2 * UNLUCKY_RUN)


def card_topic(card: Card) -> str:
    return f"card-{card.face}"


def reason_topic(refusal: Refusal) -> str:
    return refusal.reason.name
