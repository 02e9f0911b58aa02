"""The house rules and the edition's words, as toggles."""

from functools import partial

from msgspec.structs import replace

from companion.editions.default_words import WORDS, edition_word
from companion.editions.edits import in_section, with_plain_slides
from companion.editions.house_rules import HOUSE_RULES, house_rule
from companion.language.message import Message
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.ui.screens.editing.page import EditionDraft


def house_rules_page(draft: EditionDraft, save: Button) -> Page:
    def change(section: str, key: str, value: object) -> None:
        draft.edition = in_section(draft.edition, section, **{key: value})

    def plain_slides() -> None:
        draft.edition = with_plain_slides(draft.edition)

    def power_ups() -> Toggle:
        def flip() -> None:
            draft.edition = replace(draft.edition, power_ups=not draft.edition.power_ups)

        return Toggle(Message("box-has-power-ups"), draft.edition.power_ups, flip)

    def rule(key: str) -> Toggle:
        values, value = HOUSE_RULES[key], getattr(draft.edition.rules, key)
        if key == "who_slides" and draft.edition.has_coloured_slides:
            return Toggle(Message("slides-show-colours"), None, plain_slides, "rule-who_slides")
        following = values[(values.index(value) + 1) % len(values)]
        return Toggle(house_rule(key, value), None, partial(change, "rules", key, following))

    def word(key: str) -> Toggle:
        used, offered = getattr(draft.edition.words, key), WORDS[key]
        label = Message(f"word-for-{key}", word=edition_word(key, used))
        other = offered[1] if used == offered[0] else offered[0]
        return Toggle(label, None, partial(change, "words", key, other))

    def toggles() -> list[Toggle]:
        return [*map(rule, HOUSE_RULES), power_ups(), *map(word, WORDS)]

    title = Message("house-rules")
    page = TogglesPage(title, title.detail, toggles, save)
    page.spoken = title
    return page
