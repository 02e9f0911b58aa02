"""Lays out a question about a move: pawns to touch on the board, and tiles beside it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.dialogue.prompt import Choice, Prompt
from companion.language.message import Message
from companion.table.events import Scene
from companion.ui.board import big_pawns
from companion.ui.board.bubble import paint_bubble, paint_ribbon
from companion.ui.board.geometry import Geometry
from companion.ui.board.regions import choice_boxes
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import OnTap, Painted, Tile
from companion.ui.screens.playing import panel
from companion.ui.screens.playing.choice_art import count_art, plain_art, way_art
from companion.words.helping_hand import MARKS
from companion.words.phrases import Row, as_passage


class PawnTile(Tile):
    """Lets Tab and one-button play reach a big pawn. The board draws it, and takes its touches."""

    def paint(self, p: Painter) -> None:
        if self.highlighted:
            p.disc(self.box.centre, self.box.w / 2 + 9, theme.NIGHT, rim=11)
            p.disc(self.box.centre, self.box.w / 2 + 7, theme.ORANGE, rim=7)

    def on_touch_down(self, touch: Any) -> bool:
        return False


class _Asking(Painted):
    """A child may take the question for a button, so a touch has it said aloud."""

    def __init__(self, box: Box, scene: Scene, repeat: OnTap) -> None:
        super().__init__(box, partial(_paint_asking, scene=scene), theme.SMALLEST_IN_PLAY)
        self._repeat = repeat

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        self._repeat()
        return True


def build_question(
    page: Page, scene: Scene, body: Box, g: Geometry, choose: Sequence[OnTap], repeat: OnTap
) -> Box | None:
    """`choose` has what to do for each choice. Returns a slot that is to spare, if there is one."""
    prompt = scene.prompt
    big = {each.number: each.box for each in big_pawns.laid_out(g, prompt)}
    others = [
        index
        for index, choice in enumerate(prompt.choices)
        if index not in big and not choice.for_grown_ups
    ]
    if big:
        slots: list[Box] = []
        for _ in others:
            slot, body = body.cut_bottom(theme.CHILD_FINGER, theme.GAP)
            slots.insert(0, slot)
        page.add_widget(_Asking(body, scene, repeat))
    elif _asks_how_far(prompt):
        slots = _count_slots(page, prompt, body)
    else:
        slots = choice_boxes(body, len(prompt.choices))
    boxes = dict(zip(others, slots, strict=False))
    for index, choice in enumerate(prompt.choices):
        id, label = f"choice:{index}", choice.caption.label
        if index in big:
            tile: Tile = PawnTile(
                big[index], id, label, lambda *_: None, choose[index], widgets.PAPER
            )
            page.add_tile(tile)
        elif index in boxes:
            look = widgets.ALERT if choice.wins else widgets.PAPER
            tile = page.tile(boxes[index], label, _art(prompt, choice), choose[index], look, id=id)
        else:
            continue
        if index == prompt.best_choice:
            page.highlight = page.tiles.index(tile)
        if described := [phrase for phrase in prompt.speech if phrase.choice == index]:
            tile.spoken = as_passage(described)
    return slots[len(others)] if len(slots) > len(others) else None


def _asks_how_far(prompt: Prompt) -> bool:
    return bool(prompt.ways) and prompt.card is not None and prompt.card.splits


def _count_slots(page: Page, prompt: Prompt, body: Box) -> list[Box]:
    """Each count of a split always has the same place, and one that cannot be played is dimmed."""
    slots = body.grid(3, 3, theme.GAP)[:7]
    slots[-1] = slots[-1]._replace(w=body.w)
    counts = [leg.count for leg in prompt.ways]
    for count, slot in enumerate(slots, 1):
        if count not in counts:
            label = Message("move-forward", count=count)
            page.tile(slot, label, count_art(count, None), None, id=f"count:{count}")
    return [slots[count - 1] for count in counts]


def _art(prompt: Prompt, choice: Choice) -> widgets.TileArt:
    if not choice.leg:
        return plain_art(choice.caption)
    return count_art(choice.leg.count, choice.caption) if _asks_how_far(prompt) else way_art(choice)


def _paint_asking(p: Painter, box: Box, scene: Scene) -> None:
    """The question, and under it whatever would otherwise lie over the pawns."""
    prompt = scene.prompt
    if text := prompt.refusal or prompt.remark:
        paint_bubble(p, box.inset(0, 2).shifted(0, -2), text)
        return
    if scene.missed:
        ribbon, box = box.cut_bottom(76, theme.GAP)
        paint_ribbon(p, ribbon, scene.missed[-1])
    if prompt.has_best_two and box.h > 1.5 * theme.CHILD_FINGER:
        ribbon, box = box.cut_bottom(60, theme.GAP)
        paint_ribbon(p, ribbon, Row((MARKS["best-two"],), Message("two-best")))
    if box.h > 2.2 * theme.CHILD_FINGER:
        card, box = box.cut_bottom(box.h * 0.42, theme.GAP)
        panel.card_in_hand(p, card, scene)
    icon, words, ink = "touch", prompt.hint, theme.WHITE
    if prompt.can_win:
        icon, words, ink = "crown", Message("can-win"), theme.GOLD
    p.rect(box, theme.DUSK)
    frame, box = box.inset(12, 6).cut_left(64, 10)
    p.icon(icon, frame.centre, 64, theme.GOLD)
    p.text(words, box, 38, ink, bold=True, align="left")
