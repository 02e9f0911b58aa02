"""Small pictures that many screens share: pawns, tokens, cards and outcome marks."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from companion.editions.model import Colour, Face
from companion.language.message import Message
from companion.rules.cards import PRINTED, Card
from companion.ui.kit import textures, theme
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter, even_pixels
from companion.ui.kit.textures import Layer
from companion.ui.kit.theme import PAINTS, Rgba
from companion.words.phrases import Mark

Picture = Callable[[Painter, Box], None]

_MARK_COLOURS = {
    "slide": PAINTS["blue"].main,
    "teleport": theme.VIOLET,
    "zoom": theme.VIOLET,
    "home": PAINTS["green"].main,
    "safe": PAINTS["green"].main,
    "thaw": theme.GLACIER,
    "dash": theme.EMBER,
    "bonus": theme.EMBER,
}


def pawn(p: Painter, centre: Point, radius: float, colour: Colour, halo: bool = False) -> None:
    p.stamp(textures.sprite(_pawn_layers(radius, colour, halo, VIEW.scale)), centre, theme.WHITE)


@lru_cache(maxsize=128)
def _pawn_layers(radius: float, colour: Colour, halo: bool, scale: float) -> tuple[Layer, ...]:
    paint, size = PAINTS[colour], even_pixels(radius * 2)
    shadow = Layer(size, theme.faded(theme.INK, 0.3), drop=round(radius * 0.16 * scale))
    return (
        Layer(even_pixels(radius * 2.4), theme.WHITE) if halo else shadow,
        Layer(size, theme.INK),
        Layer(even_pixels(2 * (radius - max(radius * 0.1, 0.7))), paint.main),
        Layer(even_pixels(radius), paint.on_main, paint.shape),
    )


def raised_pawn(p: Painter, centre: Point, radius: float, colour: Colour, ring: float = 1) -> None:
    """The pawn that all eyes should be on."""
    p.disc(centre, radius * 1.38, theme.faded(theme.INK, ring))
    pawn(p, centre, radius, colour, halo=True)


def letter_badge(p: Painter, centre: Point, radius: float, letter: str) -> None:
    p.disc(centre, radius + 2, theme.WHITE)
    p.disc(centre, radius, theme.INK)
    p.glyph(letter, centre, radius * 1.35, theme.WHITE)


def token(p: Painter, centre: Point, radius: float, character: int | None = None) -> None:
    p.disc(centre, radius, theme.BRONZE)
    p.disc(centre, radius * 0.86, theme.GOLD)
    if character is None:
        p.icon("star", centre, radius * 1.3, theme.BRONZE)
    else:
        p.icon(EMBLEMS[character], centre, radius * 1.25, theme.INK)


def robot(
    p: Painter, centre: Point, radius: float, mood: str, colour: Colour | None = None
) -> None:
    """Its face, on its own colour or on violet."""
    fill, ink = PAINTS[colour][:2] if colour else (theme.VIOLET, theme.WHITE)
    p.disc(centre, radius, theme.WHITE)
    p.disc(centre, radius * 0.92, fill)
    p.icon(f"robot-{mood}", (centre[0], centre[1] - radius * 0.04), radius * 1.5, ink)


def candace(p: Painter, centre: Point, radius: float) -> None:
    """She is always on the phone to Mom."""
    p.disc(centre, radius, theme.WHITE)
    p.disc(centre, radius * 0.92, theme.PINK)
    p.icon("phone", centre, radius * 1.35, theme.WHITE, angle=-12)


def power_up(p: Painter, centre: Point, radius: float, power: str) -> None:
    dark, light = (theme.GLACIER, theme.FROST) if power == "ice" else (theme.EMBER, theme.GOLD)
    p.disc(centre, radius, theme.WHITE)
    p.disc(centre, radius * 0.9, dark)
    p.icon(power, centre, radius * 1.4, light)


def badge(p: Painter, centre: Point, radius: float, icon: str, fill: Rgba, ink: Rgba) -> None:
    p.disc(centre, radius, fill)
    p.icon(icon, centre, radius * 1.3, ink)


def icon_picture(icon: str, fill: Rgba = theme.SLATE, ink: Rgba = theme.WHITE) -> Picture:
    return lambda p, box: badge(p, box.centre, min(box.side / 2, 52), icon, fill, ink)


def pawn_picture(colour: Colour) -> Picture:
    return lambda p, box: pawn(p, box.centre, min(box.side * 0.45, 52), colour)


def face_glyph(face: Face) -> str:
    printed = PRINTED[face]
    return "!" if printed.bumps_from_start else "\N{MINUS SIGN}" * printed.only_goes_back + face


def card(p: Painter, box: Box, face: Face | None) -> None:
    """A card face up or, with no face, its back."""
    radius = box.w * 0.13
    p.rect(box, theme.INK, radius)
    inside = box.inset(max(box.w * 0.025, 1.5))
    p.rect(inside, theme.WHITE, radius * 0.85)
    if face is None:
        p.rect(inside.inset(box.w * 0.06), theme.SLATE, radius * 0.55)
        for paint, x, y in zip(PAINTS.values(), (-1, 1, 1, -1), (-1, -1, 1, 1), strict=True):
            centre = box.centre[0] + x * box.w * 0.17, box.centre[1] + y * box.w * 0.17
            badge(p, centre, box.w * 0.14, paint.shape, paint.main, paint.on_main)
    elif PRINTED[face].bumps_from_start:
        p.icon("burst", box.centre, box.w * 0.9, PAINTS["red"].main)
        if box.w > 70:
            p.word(Message("printed.sorry"), box.centre, box.w * 0.22, theme.WHITE, box.w * 0.75)
        else:
            p.glyph(face_glyph(face), box.centre, box.w * 0.55, theme.WHITE)
    else:
        p.disc(box.centre, box.w * 0.4, theme.GOLD)
        p.glyph(face, box.centre, box.w * 0.52, theme.INK)


def face(p: Painter, box: Box, shown: Face | None, spins: bool) -> None:
    """A face as its card or as its wedge's disc; with none, the zoom."""
    if shown is None:
        badge(p, box.centre, box.side / 2, "zoom", theme.VIOLET, theme.WHITE)
    elif spins:
        p.disc(box.centre, box.side / 2, theme.GOLD)
        p.glyph(face_glyph(shown), box.centre, box.side * 0.6, theme.INK)
    else:
        width = min(box.w, box.h / 1.3)
        card(p, Box.around(box.centre, width, width * 1.3), shown)


def decided(p: Painter, box: Box, about: Card | None, shown: Face | None, spins: bool) -> None:
    """What a decision is about: a power-up, or else a face."""
    if about and about.power:
        power_up(p, box.centre, box.side / 2, "ice" if about.power == "ice" else "fire")
    else:
        face(p, box, shown, spins)


def mark(p: Painter, centre: Point, size: float, picture: Mark) -> None:
    radius = size / 2
    if picture.icon == "token":
        token(p, centre, radius, picture.character)
    elif picture.icon in ("ice", "fire"):
        power_up(p, centre, radius, picture.icon)
    elif picture.icon == "candace":
        candace(p, centre, radius * 1.1)
    elif picture.icon == "bump" and picture.colour:
        p.icon("burst", centre, size * 1.2, theme.ORANGE)
        pawn(p, centre, radius * 0.68, picture.colour, halo=True)
    elif picture.icon == "pawn" and picture.colour:
        pawn(p, centre, radius * 0.9, picture.colour)
    elif picture.count:
        p.rect(Box.around(centre, _width(picture) * size, size), theme.SLATE, radius)
        way = 1 if picture.icon == "back" else -1
        p.glyph(
            str(picture.count), (centre[0] + way * size * 0.32, centre[1]), size * 0.62, theme.WHITE
        )
        p.icon(picture.icon, (centre[0] - way * size * 0.38, centre[1]), size * 0.6, theme.WHITE)
    elif picture.colour:
        paint = PAINTS[picture.colour]
        badge(p, centre, radius, picture.icon, paint.main, paint.on_main)
    else:
        fill = _MARK_COLOURS.get(picture.icon, theme.SLATE)
        badge(p, centre, radius, picture.icon, fill, theme.WHITE)


def marks(p: Painter, box: Box, pictures: Sequence[Mark], centred: bool = False) -> None:
    """A strip of marks. Too many shrink a little, then overlap like a hand of cards."""
    if not pictures:
        return
    widths = [_width(picture) + 0.1 for picture in pictures]
    size = max(min(box.h, box.w / sum(widths)), box.h * 0.72)
    overlap = max(sum(widths) * size - box.w, 0) / max(len(pictures) - 1, 1)
    x = max(box.centre[0] - sum(widths) * size / 2, box.x) if centred else box.x
    for picture, width in zip(pictures, widths, strict=True):
        mark(p, (x + width * size / 2, box.centre[1]), size, picture)
        x += width * size - overlap


def _width(picture: Mark) -> float:
    return 1.7 if picture.count else 1.0
