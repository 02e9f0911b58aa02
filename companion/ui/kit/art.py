"""Small pictures that many screens share: pawns, tokens and outcome marks."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from companion.editions.model import Colour
from companion.person import Animal
from companion.rules.seats import Seat
from companion.ui.kit import textures, theme
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter, even_pixels
from companion.ui.kit.textures import Layer
from companion.ui.kit.theme import PAINTS, Rgba
from companion.words.phrases import Mark

Picture = Callable[[Painter, Box], None]

_MARK_WIDTH = 1.1
_MARK_COLOURS = {
    "warning": theme.PINK,
    "back": PAINTS["red"].main,
    "enter": theme.TEAL,
    "corner": theme.TEAL,
    "shield": theme.GLACIER,
    "bulb": theme.BRONZE,
    "again": theme.PINK,
    "heart": theme.PINK,
    "star": theme.VIOLET,
    "cards": PAINTS["red"].main,
    "split": theme.VIOLET,
    "switch": theme.GLACIER,
    "burst": theme.EMBER,
    "draw-again": PAINTS["green"].main,
    "slide": PAINTS["blue"].main,
    "teleport": theme.VIOLET,
    "zoom": theme.VIOLET,
    "home": PAINTS["green"].main,
    "safe": PAINTS["green"].main,
    "thaw": theme.GLACIER,
    "dash": theme.EMBER,
    "bonus": theme.EMBER,
}


def pawn(
    p: Painter, centre: Point, radius: float, colour: Colour, halo: bool = False, alpha: float = 1
) -> None:
    """A standing pawn, with its colour's shape on its body. It is a little taller than `radius`."""
    sprite = textures.sprite(_pawn_layers(even_pixels(radius * 3), colour, halo))
    p.stamp(sprite, centre, theme.faded(theme.WHITE, alpha))


@lru_cache(maxsize=256)
def _pawn_layers(size: int, colour: Colour, halo: bool) -> tuple[Layer, ...]:
    paint, outline = PAINTS[colour], min(max(30 / size, 0.35), 0.8)
    behind = [Layer(size, theme.WHITE, "pawn", grow=outline * 2 + 0.2)] if halo else []
    return (
        *behind,
        Layer(size, theme.INK, "pawn", grow=outline),
        Layer(size, paint.main, "pawn"),
        Layer(size, theme.mixed(paint.main, theme.WHITE, 0.7), "shine"),
        Layer(2 * max(round(size * 0.15), 1), paint.on_main, paint.shape, drop=round(size * 0.165)),
    )


def raised_pawn(
    p: Painter, centre: Point, radius: float, colour: Colour, disc: Rgba = theme.GOLD
) -> None:
    """The pawn that all eyes should be on."""
    p.disc(centre, radius * 1.42, theme.INK if disc == theme.GOLD else theme.WHITE)
    p.disc(centre, radius * 1.3, disc)
    pawn(p, centre, radius * 1.1, colour, halo=True)


def ghost_pawn(p: Painter, centre: Point, radius: float, colour: Colour) -> None:
    """Where a pawn will stand."""
    p.disc(centre, radius * 1.1, theme.WHITE)
    pawn(p, centre, radius * 0.85, colour, alpha=0.55)


def bumped_pawn(p: Painter, centre: Point, radius: float, colour: Colour) -> None:
    p.icon("burst", centre, radius * 3.3, theme.ORANGE)
    with p.transformed(centre, angle=32):
        pawn(p, centre, radius, colour, halo=True)


def count(p: Painter, centre: Point, radius: float, text: str, fill: Rgba, ink: Rgba) -> None:
    """A number on a disc."""
    p.disc(centre, radius * 1.12, theme.INK if fill == theme.WHITE else theme.WHITE)
    p.disc(centre, radius, fill)
    p.glyph(text, centre, radius * (1.45 if len(text) < 2 else 1.15), ink)


def signed(steps: int, *, back: bool) -> str:
    return f"\N{MINUS SIGN}{steps}" if back else str(steps)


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


def animal(
    p: Painter,
    centre: Point,
    radius: float,
    name: Animal,
    *,
    cheers: bool = False,
    alpha: float = 1,
) -> None:
    texture = textures.animal(name, even_pixels(radius * 2), cheers)
    p.stamp(texture, centre, theme.faded(theme.WHITE, alpha))


def player(p: Painter, centre: Point, radius: float, seat: Seat, *, cheers: bool = False) -> None:
    """Whoever has a seat: the robot, an animal holding its pawn, or just the pawn."""
    if seat.is_robot:
        robot(p, centre, radius, "cheers", seat.colour)
    elif seat.animal:
        animal(p, centre, radius, seat.animal, cheers=cheers)
        held = centre[0] + radius * 0.78, centre[1] + radius * 0.56
        pawn(p, held, radius * 0.36, seat.colour, halo=True)
    else:
        pawn(p, centre, radius * 0.85, seat.colour, halo=True)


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
    return lambda p, box: pawn(p, box.centre, min(box.side * 0.4, 52), colour)


def animal_picture(kind: Animal) -> Picture:
    return lambda p, box: animal(p, box.centre, min(box.side / 2, 60), kind)


def player_picture(seat: Seat) -> Picture:
    return lambda p, box: player(p, box.centre, min(box.side * 0.46, 60), seat)


def mark(p: Painter, centre: Point, size: float, picture: Mark) -> None:
    radius = size / 2
    if picture.icon == "token":
        token(p, centre, radius, picture.character)
    elif picture.icon in ("ice", "fire"):
        power_up(p, centre, radius, picture.icon)
    elif picture.icon == "candace":
        candace(p, centre, radius * 1.1)
    elif picture.icon == "crown":
        badge(p, centre, radius, "crown", theme.INK, theme.GOLD)
    elif picture.icon == "bump" and picture.colour:
        bumped_pawn(p, centre, radius * 0.7, picture.colour)
    elif picture.icon == "pawn" and picture.colour:
        pawn(p, centre, radius * 0.85, picture.colour, halo=True)
    elif picture.count:
        back = picture.icon == "back"
        fill = _MARK_COLOURS["back"] if back else theme.SLATE
        count(p, centre, radius * 0.9, signed(picture.count, back=back), fill, theme.WHITE)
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
    room = len(pictures) * _MARK_WIDTH
    size = max(min(box.h, box.w / room), box.h * 0.72)
    overlap = max(room * size - box.w, 0) / max(len(pictures) - 1, 1)
    x = max(box.centre[0] - room * size / 2, box.x) if centred else box.x
    for picture in pictures:
        mark(p, (x + _MARK_WIDTH * size / 2, box.centre[1]), size, picture)
        x += _MARK_WIDTH * size - overlap
