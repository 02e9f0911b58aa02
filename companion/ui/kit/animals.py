"""The animals that stand for people, each a few shapes on a 100 by 100 grid."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from companion.person import Animal
from companion.ui.kit.icons import polar

_OVERSAMPLE, _OUTLINE = 4, 3
_INK, _WHITE, _PINK = "#1b2136", "#ffffff", "#f48fb1"


class Part(NamedTuple):
    """An oval (its centre and two radii), a polygon or a line. Only the head's own are outlined."""

    kind: str
    colour: str
    numbers: tuple[float, ...]
    is_outlined: bool = False


def _oval(colour: str, x: float, y: float, across: float, down: float = 0) -> Part:
    return Part("oval", colour, (x, y, across, down or across))


def _polygon(colour: str, *numbers: float) -> Part:
    return Part("polygon", colour, numbers)


def _line(*numbers: float) -> Part:
    return Part("line", _INK, numbers)


def _arc(x: float, y: float, radius: float, start: int, end: int) -> Part:
    points = (polar(x, y, radius, angle) for angle in range(start, end + 1, 10))
    return _line(*(number for point in points for number in point))


def _outlined(*parts: Part) -> list[Part]:
    return [part._replace(is_outlined=True) for part in parts]


def _both(*parts: Part) -> list[Part]:
    """Those parts on the left of the face, and their twins on the right."""
    twins = []
    for part in parts:
        numbers = list(part.numbers)
        for at in (0,) if part.kind == "oval" else range(0, len(numbers), 2):
            numbers[at] = 100 - numbers[at]
        twins.append(part._replace(numbers=tuple(numbers)))
    return [*parts, *twins]


class Face(NamedTuple):
    parts: list[Part]
    # Where its left eye is, and how far down its mouth. One with a beak has no mouth.
    eye: tuple[float, float]
    mouth: float | None


_MANE = [_oval("#b5561c", *polar(50, 51, 34, angle), 12) for angle in range(0, 360, 36)]
_FACES: dict[Animal, Face] = {
    "cat": Face(
        [
            *_outlined(
                *_both(_polygon("#ff9f43", 13, 46, 15, 8, 46, 26)), _oval("#ff9f43", 50, 57, 41, 34)
            ),
            *_both(
                _polygon(_PINK, 20, 32, 21, 18, 33, 25), _line(4, 60, 24, 64), _line(6, 75, 24, 70)
            ),
            *(_polygon("#d9690f", x - 3, 24, x + 3, 24, x, 37) for x in (41, 50, 59)),
            _polygon(_PINK, 44, 60, 56, 60, 50, 67),
        ],
        (34, 52),
        71,
    ),
    "dog": Face(
        [
            *_outlined(_oval("#e2b27a", 50, 52, 34, 39)),
            _oval(_WHITE, 50, 70, 21, 18),
            *_outlined(*_both(_oval("#7a4a26", 16, 45, 12, 27))),
            _oval(_INK, 50, 60, 9, 6.5),
        ],
        (38, 43),
        73,
    ),
    "frog": Face(
        [
            *_outlined(*_both(_oval("#6cc644", 28, 29, 18)), _oval("#6cc644", 50, 60, 45, 29)),
            *_both(_oval(_WHITE, 28, 29, 12), _oval(_PINK, 19, 64, 7, 5), _oval(_INK, 45, 52, 1.6)),
        ],
        (29, 30),
        66,
    ),
    "owl": Face(
        [
            *_outlined(
                *_both(_polygon("#9b6fd6", 14, 42, 11, 8, 44, 22)), _oval("#9b6fd6", 50, 55, 40, 38)
            ),
            _oval("#d9c6f5", 50, 78, 21, 13),
            *_both(_oval(_WHITE, 33, 47, 17), _oval("#ffc933", 34, 47, 10)),
            _polygon("#ff8a1f", 42, 59, 58, 59, 50, 74),
        ],
        (34, 47),
        None,
    ),
    "pig": Face(
        [
            *_outlined(
                *_both(_polygon("#f06a9b", 10, 40, 13, 10, 42, 21)),
                _oval("#ffb3cc", 50, 55, 41, 37),
            ),
            _oval("#f06a9b", 50, 60, 17, 12),
            *_both(_oval(_INK, 44, 60, 2.6, 4.2)),
        ],
        (31, 45),
        78,
    ),
    "lion": Face(
        [
            *_outlined(*_MANE),
            _oval("#b5561c", 50, 51, 36),
            *_both(_oval("#ffd25e", 28, 27, 8)),
            _oval("#ffd25e", 50, 53, 29),
            _oval("#fff3cf", 50, 66, 15, 12),
            _polygon(_INK, 43, 56, 57, 56, 50, 64),
        ],
        (38, 46),
        68,
    ),
    "duck": Face(
        [
            *_outlined(
                _polygon("#ffe14d", 40, 22, 44, 4, 51, 15, 60, 5, 60, 22),
                _oval("#ffe14d", 50, 54, 37),
            ),
            *_outlined(_oval("#ff8a1f", 50, 68, 27, 12)),
            _line(29, 68, 50, 71, 71, 68),
        ],
        (35, 44),
        None,
    ),
    "mouse": Face(
        [
            *_outlined(*_both(_oval("#aab4cc", 23, 28, 19)), _oval("#aab4cc", 50, 62, 33, 30)),
            *_both(_oval(_PINK, 22, 27, 11.5), _line(10, 68, 30, 70), _line(13, 81, 31, 75)),
            _oval("#f06a9b", 50, 68, 6, 5),
        ],
        (38, 56),
        77,
    ),
}


def picture(animal: Animal, size: int, *, cheers: bool) -> Image.Image:
    """Its face, `size` pixels across, on nothing."""
    face, large = _FACES[animal], size * _OVERSAMPLE
    image = Image.new("RGBA", (large, large), f"{_INK}00")
    pen, parts = ImageDraw.Draw(image), [*face.parts, *_expression(face, cheers=cheers)]
    # Outlined parts that follow one another share one outline.
    for at, part in enumerate(parts):
        if part.is_outlined and not (at and parts[at - 1].is_outlined):
            for each in parts[at:]:
                if not each.is_outlined:
                    break
                _draw(pen, each._replace(colour=_INK), large / 100, _OUTLINE)
        _draw(pen, part, large / 100, 0)
    return image.reduce(_OVERSAMPLE)


def _expression(face: Face, *, cheers: bool) -> list[Part]:
    (x, y), mouth = face.eye, face.mouth
    if cheers:
        parts = _both(_arc(x, y + 3, 6, 190, 350))
        if mouth:
            grin = _arc(50, mouth - 3, 14, 10, 170).numbers
            parts += _polygon(_INK, *grin), _oval(_PINK, 50, mouth + 7.5, 6, 3)
        return parts
    parts = _both(_oval(_INK, x, y, 5.4), _oval(_WHITE, x + 1.5, y - 2, 1.8))
    if mouth:
        parts.append(_arc(50, mouth - 7, 12, 40, 140))
    return parts


def _draw(pen: ImageDraw.ImageDraw, part: Part, scale: float, grow: float) -> None:
    def blot(x: float, y: float, across: float, down: float) -> None:
        bounds = x - across, y - down, x + across, y + down
        pen.ellipse([each * scale for each in bounds], part.colour)

    if part.kind == "oval":
        x, y, across, down = part.numbers
        blot(x, y, across + grow, down + grow)
        return
    points = list(zip(part.numbers[::2], part.numbers[1::2], strict=True))
    radius = 1.3 + grow
    if part.kind == "polygon":
        pen.polygon([(x * scale, y * scale) for x, y in points], part.colour)
        points.append(points[0])
    pen.line([(x * scale, y * scale) for x, y in points], part.colour, round(2 * radius * scale))
    for x, y in points:
        blot(x, y, radius, radius)
