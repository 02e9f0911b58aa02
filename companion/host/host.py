"""Turns each prompt into what is said aloud. A prompt's own speech is its full description."""

from dataclasses import replace

from companion.dialogue.deciding import goes_again_in_quick_mode
from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Deciding, NamingWinner, Selection
from companion.editions.model import Colour
from companion.host.lines import WORDINGS, Lines
from companion.host.memory import Memory, card_topic, is_special
from companion.host.moves import move_aloud, why_this_move, with_cries
from companion.host.news import luck, news
from companion.host.robot_mood import robots_friend
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.moves import Move
from companion.rules.seats import Setup
from companion.words.cards import meaning
from companion.words.lessons import idea_message
from companion.words.moves import SOUNDS
from companion.words.names import Names, card_key
from companion.words.phrases import Phrase
from companion.words.what_happened import AMENDMENTS, has_just_dashed, just_placed, latest_entries

Phrases = tuple[Phrase, ...]
_MOST_POINTED = 4


class Host:
    def __init__(self, game: Game) -> None:
        self.game, self._memory = game, Memory(game)
        # After a restart, a correction or Undo, a card may be shown to a player not yet called.
        self._called: Colour | None = None
        # How long the log was when its news was last told.
        self._news_told = 0

    def pass_over_the_news(self) -> None:
        """Whatever is in the log by now is old news."""
        self._news_told = len(self.game.entries)

    def announcement(self, selection: Selection, prompt: Prompt) -> Phrases:
        lines = self._lines()
        if prompt.stage is Stage.PUT_BACK:
            self.pass_over_the_news()
            return tuple(each for each in prompt.speech if each.is_instruction)
        is_plain = prompt.stage in (Stage.THINKING, Stage.WON)
        if prompt.refusal or is_plain or isinstance(selection, NamingWinner):
            return prompt.speech
        if prompt.stage is Stage.DEALT:
            return (*self._news(), *self._dealt(lines))
        was_called, self._called = self._called == lines.player, lines.player
        if not isinstance(selection, Deciding):
            call = self._call_for_token if self.game.state.phase == "token" else self._call_to_draw
            return (*self._news(), *call(lines, prompt), *self._offer(lines, prompt))
        if selection.is_on_the_glass:
            return prompt.speech
        if selection.is_resumed:
            return (*self._news(), *self._resuming(lines, selection.moves[0]))
        said: list[Phrase] = []
        if selection.tip:
            said += (Phrase(prompt.title), Phrase(selection.tip))
        elif selection.is_praised:
            said.append(self._praise(lines))
        elif not selection.earlier and not selection.is_aside:
            said += self._news()
            if not was_called:
                said += lines.briefly("call-player")
            said += self._card(lines, prompt)
        if prompt.stage is Stage.CONFIRM:
            return (*said, *self._confirming(lines, selection))
        return (*said, *self._asking(lines, selection, prompt))

    def in_passing(self, selection: Selection, prompt: Prompt) -> Phrases:
        """For a call to draw that quick mode goes straight past, with a token's owner named first.

        The next player has pressed already, and would take any news for their own.
        """
        said = self.announcement(selection, prompt)
        if not prompt.token_news:
            return said
        owner = self.game.before(latest_entries(self.game)[0]).turn
        named = Lines(self.game, self._memory, owner).say("call-player")
        return (*named, *(each for each in said if each not in named))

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
        if prompt.draws_at_a_press:
            call = names.about(prompt.presser, "call-player")
            return Phrase(call), Phrase(prompt.hint or names.message("call-to-draw"))
        if prompt.stage is Stage.AIM:
            return (Phrase(Message("tap-if-there")),)
        if isinstance(selection, Deciding) and (selection.hidden or selection.held):
            return (Phrase(names.message("touch-place" if selection.held else "touch-your-pawn")),)
        return (Phrase(Message("tap-a-picture")),) if prompt.choices else ()

    def setup_with_tellings(self) -> Setup:
        """The game's set-up, with what each learner has been told by now."""
        self._memory.catch_up()
        setup = self.game.setup
        for seat in setup.seats:
            if seat.is_learning:
                setup = setup.with_seat(self._memory.with_tellings(seat))
        return setup

    def _lines(self) -> Lines:
        self._memory.catch_up()
        return Lines(self.game, self._memory, self.game.state.turn)

    def _news(self) -> list[Phrase]:
        """What has just happened, unless it has been told."""
        if self._news_told == len(self.game.entries):
            return []
        self.pass_over_the_news()
        return news(self.game, self._memory)

    def _resuming(self, lines: Lines, move: Move) -> list[Phrase]:
        """Ask whether the move has been made. Counting it again would have it made twice."""
        said = lines.say("call-player")
        if self.game.entries[self.game.head].kind in ("correction", "board"):
            said += move_aloud(self.game, lines, move, made=True)  # it may hit something else now
        return [*said, Phrase(Message("moved-yet"))]

    def _praise(self, lines: Lines) -> Phrase:
        wording = (self.game.state.draws + self.game.state.tokens_turned) % WORDINGS + 1
        return Phrase(lines.names.message("cry-right", wording=wording), "token")

    def _card(self, lines: Lines, prompt: Prompt) -> list[Phrase]:
        """Call the card, and any power-up that goes with its move."""
        placed = just_placed(self.game)
        # Whoever chose where a power-up goes has heard the card already.
        said = lines.card(prompt.card) if prompt.card and not (placed and placed.chosen) else []
        if step := prompt.placed:
            message = lines.names.about(step.colour, f"power-{step.kind}")
            said.append(Phrase(message, SOUNDS[step.kind]))
            counted = Lines(self.game, self._memory, lines.player, in_the_log=True)
            if step.kind != "thaw" and counted.explains(f"step-{step.kind}"):
                said.append(Phrase(idea_message(lines.names, step.kind)))
        return said

    def _dealt(self, lines: Lines) -> list[Phrase]:
        """Who and what, at every level, since nothing else is ever said."""
        card = lines.names.card(self.game.state.card)
        said = lines.say("call-player") + lines.card(card, always=True)
        if is_special(card) and lines.explains(card_topic(card)):
            return [*said, *lines.meaning(card)]
        if card.again:
            said += lines.say("call-again")
        return said

    def _call_to_draw(self, lines: Lines, prompt: Prompt) -> list[Phrase]:
        entry, _ = latest_entries(self.game)
        if entry.kind == "start":
            # Whatever the level, somebody has to be told to begin.
            said = [*self._robots_greeting(), Phrase(prompt.title)]
            return [*said, Phrase(prompt.hint)] if lines.talk == "teach" else said
        if has_just_dashed(self.game):
            if lines.is_robot and prompt.stage is Stage.DRAW:
                return []
            return lines.briefly("call-now-draw")
        if entry.kind not in AMENDMENTS and self.game.before(entry).turn == lines.player:
            was_told = entry.kind in ("move", "override") and self.game.setup.is_quick(lines.player)
            return lines.briefly("call-player" if was_told else "call-again")
        waits_for_a_person = not lines.is_robot or prompt.stage is Stage.REAL_FACE
        if lines.explains("draw") and waits_for_a_person:
            return [Phrase(prompt.title), Phrase(prompt.hint)]
        return lines.briefly("call-player")

    def _robots_greeting(self) -> list[Phrase]:
        game, friend = self.game, robots_friend(self.game.setup)
        recalls = game.notes.robot_recalls
        if not friend or not recalls:
            return []
        robot = next(seat.colour for seat in game.setup.seats if seat.is_robot)
        names = Names(game.board, game.setup, robot)
        return [Phrase(names.about(friend.colour, "robot-hello", recalls=recalls))]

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
            is_used_to_it = deciding.hidden and not lines.explains("move")
            return lines.teaching("is-it-there" if is_used_to_it else "tap-if-there")
        if deciding.held:
            return lines.teaching("touch-place")
        said: list[Phrase] = []
        card, choices = self.game.decision.card, list(enumerate(prompt.choices))
        if not deciding.earlier and card.needs_explaining and lines.explains(card_topic(card)):
            said += lines.meaning(card)
        if deciding.hidden:
            is_wanted = deciding.first or lines.explains("move")
            return said + [each for each in prompt.speech if each.is_instruction and is_wanted]
        if card.places and not deciding.earlier and lines.explains(card_key(card)):
            said.append(Phrase(meaning(lines.names, card)))
        # A power-up's step is easily forgotten, so it is asked for at any level.
        if lines.talk == "teach" or (card.places and not deciding.earlier):
            said.append(Phrase(prompt.hint))
        if prompt.has_best_two and not prompt.can_win and lines.is_new("choice"):
            said += lines.briefly("two-best")
        if prompt.can_win and not deciding.earlier:
            said.append(Phrase(Message("can-win"), "token", choice=prompt.best_choice))
        elif lines.explains("choice") and not deciding.earlier:
            flashing = list(prompt.on_the_board)
            # Pointing helps only among a few.
            for index in flashing if 1 < len(flashing) <= _MOST_POINTED else ():
                said.append(Phrase(Message("this-one", first=index == flashing[0]), choice=index))
            said += lines.say("tap-a-picture")
        risky = [index for index, choice in choices if choice.caption.warning]
        if risky and not prompt.can_win:
            id = "warn-team-bump" if self.game.state.teams else "warn-own-bump"
            warning = lines.names.message(id, count=len(risky))
            said += (Phrase(Message("careful")), Phrase(warning, choice=risky[0]))
        return said

    def _confirming(self, lines: Lines, deciding: Deciding) -> list[Phrase]:
        said: list[Phrase] = []
        if deciding.moves:
            move = deciding.moves[0]
            made = deciding.is_praised or move.legs[-1].action == "ruling"
            if not made and not self.game.decision.card.places:
                if not deciding.earlier or deciding.tip:
                    said += why_this_move(self.game, lines, move)
                if lines.explains("move"):
                    said += lines.say("move-real", count=len(move.legs))
            said += move_aloud(self.game, lines, move, made=made)
            if lines.is_robot and lines.is_new("move"):
                said += lines.briefly("move-for-me", count=len(move.legs))
            if goes_again_in_quick_mode(self.game, move):
                said += lines.briefly("call-again")
        elif (card := self.game.decision.card).places:
            said += lines.briefly("stays-where-it-is", power=card_key(card))
        else:
            said += lines.briefly("call-stay")
        if lines.explains("move"):
            said += lines.say("tap-the-tick")
        return said
