"""Turns each prompt into what is said aloud. A prompt's own speech is its full description."""

from dataclasses import replace

from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Deciding, Selection
from companion.editions.model import Colour
from companion.host.lines import WORDINGS, Lines
from companion.host.memory import Memory, card_topic
from companion.host.moves import move_aloud, with_cries
from companion.host.news import luck, news
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.moves import Move
from companion.words.cards import meaning
from companion.words.names import Names, card_key
from companion.words.phrases import Phrase
from companion.words.what_happened import AMENDMENTS, has_just_dashed, latest_entries

Phrases = tuple[Phrase, ...]


class Host:
    def __init__(self, game: Game) -> None:
        self.game, self._memory = game, Memory(game)
        self._talk = {seat.colour: game.setup.talk_for(seat.colour) for seat in game.setup.seats}
        # After a restart, a correction or Undo, a card may be shown to a player not yet called.
        self._called: Colour | None = None

    def announcement(self, selection: Selection, prompt: Prompt) -> Phrases:
        lines = self._lines()
        if prompt.refusal or prompt.stage in (Stage.THINKING, Stage.PUT_BACK, Stage.WON):
            return prompt.speech
        was_called, self._called = self._called == lines.player, lines.player
        if not isinstance(selection, Deciding):
            call = self._call_for_token if self.game.state.phase == "token" else self._call_to_draw
            return (
                *news(self.game, self._memory),
                *call(lines, prompt),
                *self._offer(lines, prompt),
            )
        said: list[Phrase] = []
        if selection.tip:
            said += (Phrase(prompt.title), Phrase(selection.tip))
        elif selection.is_praised:
            said.append(self._praise(lines))
        elif not selection.earlier and not selection.is_aside:
            said += news(self.game, self._memory) + lines.briefly("call-player") * (not was_called)
            said += lines.card(prompt.card) if prompt.card else ()
        if prompt.stage is Stage.CONFIRM:
            return (*said, *self._confirming(lines, selection))
        return (*said, *self._asking(lines, selection, prompt))

    def in_full(self, selection: Selection, prompt: Prompt) -> Phrases:
        """For Repeat and one-button play, at any level of talk."""
        lines = self._lines()
        if isinstance(selection, Deciding) and prompt.stage is Stage.CONFIRM and selection.moves:
            return tuple(with_cries(self.game, lines, selection.moves[0], prompt.speech))
        sympathy = luck(self.game, self._memory) if selection is None else []
        at = next((at for at, each in enumerate(prompt.speech) if each.message == prompt.title), 0)
        return (*prompt.speech[:at], *sympathy, *prompt.speech[at:])

    def praise(self, move: Move | None) -> Phrases:
        """For a right answer that leaves nothing to do. Ask before the move is made."""
        lines = self._lines()
        return self._praise(lines), *(move_aloud(self.game, lines, move, made=True) if move else ())

    def reminder(self, selection: Selection, prompt: Prompt) -> Phrases:
        """What to do next, with nothing in it that could be done twice."""
        names = Names.of(self.game)
        if prompt.waits_for_done:
            return (Phrase(Message("tap-the-tick")),)
        if prompt.stage is Stage.DRAW:
            return Phrase(names.about(prompt.colour, "call-player")), Phrase(prompt.hint)
        if prompt.stage is Stage.AIM:
            return (Phrase(Message("tap-if-there")),)
        if isinstance(selection, Deciding) and (selection.hidden or selection.held):
            return (Phrase(names.message("touch-place" if selection.held else "touch-your-pawn")),)
        return (Phrase(Message("tap-a-picture")),) if prompt.choices else ()

    def _lines(self) -> Lines:
        game = self.game
        self._memory.catch_up()
        for colour in game.state.pawns:
            if (now := game.setup.talk_for(colour)) != self._talk.setdefault(colour, now):
                self._talk[colour] = now
                self._memory.teach_afresh(colour)
        return Lines(game, self._memory, game.state.turn)

    def _praise(self, lines: Lines) -> Phrase:
        wording = (self.game.state.draws + self.game.state.tokens_turned) % WORDINGS + 1
        return Phrase(lines.names.message("cry-right", wording=wording), "token")

    def _call_to_draw(self, lines: Lines, prompt: Prompt) -> list[Phrase]:
        entry, _ = latest_entries(self.game)
        if entry.kind == "start":
            # Whatever the level, somebody has to be told to begin.
            return [Phrase(prompt.title), *[Phrase(prompt.hint)] * (lines.talk == "teach")]
        if has_just_dashed(self.game):
            return (
                []
                if lines.is_robot and prompt.stage is Stage.DRAW
                else lines.briefly("call-now-draw")
            )
        if entry.kind not in AMENDMENTS and self.game.before(entry).turn == lines.player:
            return lines.briefly("call-again")
        waits_for_a_person = not lines.is_robot or prompt.stage is Stage.REAL_FACE
        if lines.explains("draw") and waits_for_a_person:
            return [Phrase(prompt.title), Phrase(prompt.hint)]
        return lines.briefly("call-player")

    def _offer(self, lines: Lines, prompt: Prompt) -> list[Phrase]:
        if prompt.dash is None:
            return []
        said = (
            lines.say("offer-dash") if lines.explains("dash-offer") else lines.briefly("call-dash")
        )
        return [replace(phrase, choice=prompt.dash) for phrase in said]

    def _call_for_token(self, lines: Lines, prompt: Prompt) -> list[Phrase]:
        if lines.explains("token"):
            return [
                *lines.say("take-token"),
                *(each for each in prompt.speech if each.choice is not None),
            ]
        return lines.say("call-token")

    def _asking(self, lines: Lines, deciding: Deciding, prompt: Prompt) -> list[Phrase]:
        if prompt.stage is Stage.AIM:
            return lines.teaching("tap-if-there" if lines.is_new("move") else "is-it-there")
        if deciding.held:
            return lines.teaching("touch-place")
        if deciding.hidden:
            is_wanted = deciding.first or lines.explains("move")
            return [each for each in prompt.speech if each.is_instruction and is_wanted]
        said: list[Phrase] = []
        card, choices = self.game.decision.card, list(enumerate(prompt.choices))
        if not deciding.earlier and card.needs_explaining and lines.explains(card_topic(card)):
            said.append(Phrase(meaning(lines.names, card)))
        if card.places and not deciding.earlier and lines.explains(card_key(card)):
            said.append(Phrase(meaning(lines.names, card)))
        # A power-up's step is easily forgotten, so it is asked for at any level.
        if lines.talk == "teach" or (card.places and not deciding.earlier):
            said.append(Phrase(prompt.hint))
        if lines.explains("choice") and not deciding.earlier:
            flashing = [index for index, choice in choices if choice.pawns]
            for index in flashing if len(flashing) > 1 else ():
                said.append(Phrase(Message("this-one", first=index == flashing[0]), choice=index))
            said += lines.say("tap-a-picture")
        risky = [index for index, choice in choices if choice.caption.warning]
        if risky:
            id = "warn-team-bump" if self.game.state.teams else "warn-own-bump"
            warning = lines.names.message(id, count=len(risky))
            said += (Phrase(Message("careful")), Phrase(warning, choice=risky[0]))
        return said

    def _confirming(self, lines: Lines, deciding: Deciding) -> list[Phrase]:
        said: list[Phrase] = []
        if deciding.moves:
            move = deciding.moves[0]
            made = deciding.is_praised or move.legs[-1].action == "ruling"
            is_first = not deciding.earlier and not self.game.decision.card.places
            if lines.explains("move") and not made and is_first:
                said += lines.say("move-flashing", count=len(move.legs))
            said += move_aloud(self.game, lines, move, made=made)
            if lines.is_robot and lines.is_new("move"):
                said += lines.briefly("move-for-me", count=len(move.legs))
        elif (card := self.game.decision.card).places:
            said += lines.briefly("stays-where-it-is", power=card_key(card))
        else:
            said += lines.briefly("call-stay")
        return said + lines.say("tap-the-tick") * lines.explains("move")
