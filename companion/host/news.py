"""What the host says of the turn that has just ended."""

from companion.editions.default_words import character_name
from companion.host.lines import Lines
from companion.host.memory import Memory, is_bad_luck, reason_topic
from companion.language.message import Message
from companion.rules.game import Entry, Game
from companion.rules.refusal import Reason
from companion.rules.turns import State, decision_of
from companion.words.phrases import Phrase
from companion.words.reasons import explain, reasons_for_passing
from companion.words.tokens import character_on
from companion.words.what_happened import (
    AMENDMENTS,
    finishers,
    latest_entries,
    latest_news,
)


def news(game: Game, memory: Memory) -> list[Phrase]:
    entry, tokens = latest_entries(game)
    if entry.kind in ("start", "draw", "ice", "fire"):
        return []
    if entry.kind in AMENDMENTS:
        return list(latest_news(game).speech)
    before = game.before(entry)
    lines = Lines(game, memory, before.turn, in_the_log=True)
    if game.was_forced(entry):
        said = _forced_pass(game, lines, before)
    else:
        said = [Phrase(Message("allowed") if entry.kind == "override" else None, "done")]
    refills_a_hand = game.setup.for_points and game.state.phase == "draw"
    if entry.kind == "discard" or (refills_a_hand and lines.is_new("draw")):
        said += lines.teaching("draw-a-new-card")
    if entry.kind == "zoom" and game.setup.real_tokens and lines.is_new("zoom"):
        said += lines.say("return-tokens")
    if game.setup.real_tokens and tokens:
        said, tokens = [], tokens[-1:]  # the rest was told when this one was asked for
    for number, token in enumerate(tokens):
        said += _token(
            game, lines, token, sum(each.token == token.token for each in tokens[number + 1 :])
        )
    for row in finishers(game, lines.names, before):
        said += (Phrase(row.title, "win"), Phrase(row.detail))
    return said


def luck(game: Game, memory: Memory) -> list[Phrase]:
    """Sympathy, if the pass that has just been made is one of a run."""
    entry, _ = latest_entries(game)
    player = game.before(entry).turn
    lines = Lines(game, memory, player, in_the_log=True)
    is_unlucky = game.was_forced(entry) and is_bad_luck(memory.standing, player)
    return [lines.varied("bad-luck")] if is_unlucky and lines.talk != "moments" else []


def _forced_pass(game: Game, lines: Lines, before: State) -> list[Phrase]:
    decision = decision_of(game.board, before)
    reasons, shields = [], []
    for refusal in reasons_for_passing(decision):
        if refusal.reason is Reason.SHIELDED and refusal.colour:
            shields.append(Phrase(lines.names.about(refusal.colour, "shield-holds"), "ice"))
        elif lines.explains(reason_topic(refusal)):
            reasons.append(Phrase(explain(lines.names, decision, refusal)))
    if lines.talk == "moments":
        return shields
    return [
        *lines.card(decision.card),
        lines.varied("no-move"),
        *shields,
        *reasons,
        *luck(game, lines.memory),
    ]


def _token(game: Game, lines: Lines, entry: Entry, followers: int) -> list[Phrase]:
    """`followers` is how many more of its kind were turned over after it."""
    held, loses = entry.state.tokens[lines.player], _loses_one(game, entry)
    if entry.token is None:
        return lines.say("token-none", "token")
    if entry.token == "candace":
        said = lines.say("token-candace", "candace")
        if game.setup.real_tokens and lines.is_new("token-candace"):
            return said + lines.say("shuffle-candace", loses=loses)
        if loses:
            said += lines.say("lose-token")
        return said
    character = character_on(game, entry)
    if character is None:
        said = lines.say("token-character", "token")
    else:
        name = character_name(game.edition.characters[character])
        cry = lines.varied("token-character", later=-followers).message
        assert cry is not None
        said = [Phrase(Message(cry.id, **cry.args, character=name), "token")]
    is_a_set = held >= game.edition.tokens.to_zoom
    return said + ([] if is_a_set else lines.teaching("tokens-so-far", number=held))


def _loses_one(game: Game, entry: Entry) -> bool:
    before = game.before(entry)
    return entry.state.tokens[before.turn] < before.tokens[before.turn]
