"""What the host says of a move that is on show."""

from collections.abc import Sequence
from dataclasses import replace

from companion.dialogue import choosing
from companion.host.highlights import Highlight, cry_at
from companion.host.ideas import Idea, ideas_in
from companion.host.lines import Lines
from companion.host.memory import DONE_TO, TELLINGS, card_topic, done_to
from companion.language.message import Message
from companion.rules.board import HOME, START, spot_of
from companion.rules.game import Game
from companion.rules.moves import Move, legal_moves
from companion.rules.pawn_moves import Leg
from companion.rules.position import Step
from companion.words.bearings import bearing_of
from companion.words.lessons import idea_message
from companion.words.moves import SOUNDS, beats
from companion.words.phrases import Beat, Phrase
from companion.words.power_ups import fire_goes_out

_OF_A_CARD = ("sorry", "switch", "shared")


def move_aloud(game: Game, lines: Lines, move: Move, *, made: bool = False) -> list[Phrase]:
    """The host's short lines for a move. Once it is `made`, only what follows from the count."""
    unsaid, said, ideas = lines.cries(move.steps), [], _new_ideas(game, lines, move)
    told = list(beats(move, counted_out=made))
    for step in move.steps:
        mine = [idea for idea in ideas if idea.step is step]
        ahead = _taught(lines, [idea for idea in mine if idea.ahead])
        if made:
            said += ahead
        for beat in (beat for beat in told if beat.step is step):
            if beat.role == "take":
                said += _setting_out(lines, beat.leg, ahead, is_second=beat.leg is not move.legs[0])
            elif cry := _take_cry(unsaid, beat):
                said += _explained(lines, beat.leg, beat.step, cry)
        said += _taught(lines, [idea for idea in mine if not idea.ahead])
        said += _for_its_owner(game, lines, step)
    said += _for_a_helping_hand(game, lines, move)
    rivals = [each for each in game.state.pawns if each not in game.decision.movers]
    if game.seat.animal and not lines.is_robot and any(leg.bumps(rivals) for leg in move.legs):
        said.append(Phrase(None, game.seat.animal))
    if fire_goes_out(lines.names, game.decision, move):
        said += lines.say("fire-goes-out")
    return said + lines.reaction(game, move.steps)


def why_this_move(game: Game, lines: Lines, move: Move) -> list[Phrase]:
    """For a learner who was not asked: why a 10 goes back, and which of several pawns it is."""
    leg, said = move.legs[0], []
    decision = game.decision
    if decision.card.forward and all(
        each.legs[0].action == "back" for each in legal_moves(decision)
    ):
        said += lines.teaching("only-back")
    pawns = game.state.pawns
    out = [place for place in pawns[leg.colour] if place not in (START, HOME)]
    if leg.origin in out and len(out) > 1 and leg.colour == lines.player and leg.action != "dash":
        said += lines.teaching("take-pawn", rank=lines.names.rank(pawns, leg.mover), first=True)
    return said


def with_cries(game: Game, lines: Lines, move: Move, speech: Sequence[Phrase]) -> list[Phrase]:
    """The full description, with the same cries and reaction that the short one had."""
    unsaid, said = lines.cries(move.steps), []
    for phrase in speech:
        if phrase.beat and (cry := _take_cry(unsaid, phrase.beat)):
            said.append(cry)
            if phrase.beat.role not in ("bump", "home"):
                said.append(replace(phrase, sound=None))
        else:
            said.append(phrase)
    said += _taught(lines, _new_ideas(game, lines, move))
    return said + lines.reaction(game, move.steps)


def _for_its_owner(game: Game, lines: Lines, step: Step) -> list[Phrase]:
    """Tell a learner what becomes of their pawn, when the player who moves it needs no telling."""
    if step.kind not in DONE_TO or lines.talk == "teach":
        return []
    told = lines.memory.times_told(done_to(step), step.colour)
    if not game.setup.seat(step.colour).is_learning or told >= TELLINGS:
        return []
    if step.kind == "bump":
        return [Phrase(lines.names.about(step.colour, "explain-bump"))]
    return [Phrase(idea_message(lines.names, "switch"))]


def _for_a_helping_hand(game: Game, lines: Lines, move: Move) -> list[Phrase]:
    """A cheer, at any level, when a privilege has made the difference."""
    said, decision = [], game.decision
    passed = {place for step in move.steps if step.kind == "slide" for place in step.path}
    for colour in decision.shielded:
        if colour not in decision.movers and passed.intersection(move.after[colour]):
            said.append(Phrase(lines.names.about(colour, "shield-holds"), "ice"))
    for leg in move.legs:
        is_spared = leg.count >= len(leg.steps[0].path) and game.board.rules.exact_home
        if is_spared:
            said += lines.say("close-enough")
    return said


def _new_ideas(game: Game, lines: Lines, move: Move) -> list[Idea]:
    found = ideas_in(game.board, game.state, move.steps)
    if game.state.is_home(game.state.team_of(lines.player), move.after):
        found = [idea for idea in found if idea.ahead]  # nothing comes after the win
    new = [idea for idea in found if lines.explains(idea.topic)]
    # A learner who had a choice has just been told what these cards do.
    if any(idea.topic in _OF_A_CARD for idea in new) and not lines.is_robot:
        decision = game.decision
        was_asked = not choosing.is_decided(choosing.all_moves(game.board, game.state, game.seat))
        if was_asked and not lines.memory.times_told(card_topic(decision.card), lines.player):
            return [idea for idea in new if idea.topic not in _OF_A_CARD]
    return new


def _taught(lines: Lines, ideas: Sequence[Idea]) -> list[Phrase]:
    return [Phrase(idea_message(lines.names, idea.topic)) for idea in ideas]


def _take_cry(unsaid: dict[Highlight, Phrase], beat: Beat) -> Phrase | None:
    """The cry for a beat, unless it has none or an earlier beat has had it."""
    cry = cry_at(beat.leg.colour, beat.step)
    return unsaid.pop(cry, None) if cry else None


def _setting_out(lines: Lines, leg: Leg, ahead: list[Phrase], *, is_second: bool) -> list[Phrase]:
    """`ahead` is what a learner has to know before they count."""
    step = leg.steps[0]
    said = lines.teaching("other-pawn") if is_second else []
    if leg.action in ("ice", "thaw", "fire", "dash"):
        return [Phrase(lines.names.about(leg.colour, f"power-{leg.action}"), SOUNDS[leg.action])]
    if leg.colour != lines.player and lines.talk != "moments":
        said = [Phrase(lines.names.about(leg.colour, "partners-pawn"))]
    if victim := leg.victim:
        if leg.action == "switch":
            return said + lines.briefly("call-switch", other=lines.names.player(victim.colour))
        return said + lines.teaching("call-jump")
    if leg.action == "enter":
        return said + lines.teaching("explain-enter" if lines.explains("enter") else "call-out")
    if leg.action in ("zoom", "bonus"):
        return said + lines.teaching(f"step-{leg.action}")
    if lines.talk != "teach" or leg.action == "ruling":
        return said
    counts = [
        Phrase(Message("count-aloud", number=number), spot=spot_of(leg.colour, place))
        for number, place in enumerate(step.path[1:], 1)
    ]
    # "One! One." would sound like two steps.
    if len(counts) == 1:
        counts = [replace(counts[0], message=Message("one-step", back=leg.action == "back"))]
    if bearing := bearing_of(lines.names, leg):
        counts.append(Phrase(bearing.message))
    return said + ahead + counts


def _explained(lines: Lines, leg: Leg, step: Step, cry: Phrase) -> list[Phrase]:
    if step.kind == "slide" and step.colour != leg.colour:
        return [Phrase(lines.names.about(step.colour, "other-slides"), "slide")]
    if step.kind == "home" or not lines.explains(f"step-{step.kind}"):
        return [cry]
    return [cry, Phrase(lines.names.about(step.colour, f"explain-{step.kind}"))]
