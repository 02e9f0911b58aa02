"""Lists all that the voice can say: `python -m companion.language.listing [LANGUAGE]`."""

import sys
from collections.abc import Iterator
from itertools import product

from fluent.syntax import ast
from fluent.syntax.serializer import serialize_expression

from companion.language.catalogue import Catalogue, catalogue, english, is_spoken


def spoken_messages(words: Catalogue) -> dict[str, list[str]]:
    """Each spoken message's id, with every wording of it. Arguments are left in braces."""
    return {id: _wordings(words, words.pattern(id)) for id in english().ids() if is_spoken(id)}


def _wordings(words: Catalogue, pattern: ast.Pattern | None) -> list[str]:
    pieces = (_ways(words, element) for element in (pattern.elements if pattern else ()))
    return list(dict.fromkeys(map("".join, product(*pieces))))


def _ways(words: Catalogue, element: ast.TextElement | ast.Placeable) -> Iterator[str]:
    if isinstance(element, ast.TextElement):
        yield element.value
    elif isinstance(inside := element.expression, ast.SelectExpression):
        for variant in inside.variants:
            yield from _wordings(words, variant.value)
    elif isinstance(inside, ast.MessageReference):
        yield from _wordings(words, words.pattern(serialize_expression(inside)))
    else:
        yield f"{{{serialize_expression(inside)}}}"


if __name__ == "__main__":
    for id, wordings in spoken_messages(catalogue(*sys.argv[1:2])).items():
        print("\n".join(f"{id}\t{wording}" for wording in wordings))
