"""The house rules, as switches."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.reshaping import in_section
from companion.rules.switches import SWITCHES, Switch
from companion.ui.editor.session import Session
from companion.ui.pages.frame import Button
from companion.ui.pages.switches import SwitchesPage, Toggle

_WORDS = (
    ("pawn", "A playing piece", ("pawn", "mover")),
    ("switch", "Changing places", ("switch", "swap")),
)


def house_rules_page(
    session: Session, title: str, hint: str, buttons: Sequence[Button]
) -> SwitchesPage:
    def change(section: str, key: str, value: object) -> None:
        session.draft = in_section(session.draft, section, **{key: value})

    def rule(switch: Switch) -> Toggle:
        values, value = list(switch.lines), getattr(session.draft.rules, switch.key)
        following = values[(values.index(value) + 1) % len(values)]
        return Toggle(
            switch.title, switch.lines[value], None, partial(change, "rules", switch.key, following)
        )

    def word(key: str, thing: str, words: tuple[str, str]) -> Toggle:
        used = getattr(session.draft.words, key)
        other = words[used == words[0]]
        return Toggle(
            thing, f'It is called a "{used}".', None, partial(change, "words", key, other)
        )

    def toggles() -> list[Toggle]:
        return [*map(rule, SWITCHES), *(word(*each) for each in _WORDS)]

    done = buttons[-1].action
    assert done is not None
    return SwitchesPage(title, hint, toggles, done, session.shell.table.say)
