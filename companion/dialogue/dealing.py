"""The prompts of a game that only deals: the card on show, and who has won."""

from companion.dialogue.inputs import Won
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.last_round import is_last_card
from companion.rules.turns import deal_on
from companion.words.cards import allowed, meaning
from companion.words.choices import Caption
from companion.words.names import Names
from companion.words.phrases import Mark, Phrase, as_passage
from companion.words.what_happened import drawn_phrases, drew, latest_news


def card_on_show(names: Names, game: Game) -> Prompt:
    state, news = game.state, latest_news(game).speech
    card, up_next = names.card(state.card), deal_on(game.board, state).turn
    return Prompt(
        Stage.DEALT,
        state.turn,
        drew(names, state),
        None,
        state.pawns,
        (*news, *drawn_phrases(names, game, state), Phrase(meaning(names, card))),
        state.card,
        rows=(allowed(names, card),),
        remark=as_passage(news) if news else None,
        up_next=up_next,
        card=card,
    )


def asking_who_won(names: Names, game: Game) -> Prompt:
    """When a last round's last card is on show, the winner is whoever leads after it."""
    state, choices = game.state, []
    for team in dict.fromkeys(tuple(sorted(state.team_of(each))) for each in state.active):
        label = Message("players", players=names.players(team))
        caption = Caption(label, marks=tuple(Mark("pawn", colour) for colour in team))
        choices.append(Choice(caption, Won(team[0])))
    title, hint = Message("who-won"), None
    speech: tuple[Phrase, ...] = (Phrase(title),)
    if is_last := is_last_card(game.board, state):
        title, hint = drew(names, state), Message("then-who-leads")
        speech = (*card_on_show(names, game).speech, Phrase(hint))
    return Prompt(
        Stage.CHOOSE,
        state.turn,
        title,
        hint,
        state.pawns,
        speech,
        state.card,
        tuple(choices),
        can_go_back=not is_last,
    )
