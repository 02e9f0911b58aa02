"""Judges what is on the emulated screen."""

import time
from contextlib import suppress
from functools import cache

import numpy as np

from companion.language.languages import LANGUAGES
from companion.ui import installing
from companion.ui.splash import splash

# Two builds of Mesa smooth edges a little differently. A pawn out of place is 300 pixels.
_SHADES, _STRAY_PIXELS = 64, 60
# The arm64 build of SDL spaces letters a little differently too.
_REACH = 2
_MANY_PIXELS = 20_000
_TEXT_ROW = 16


def differences(one, other):
    """How many pixels plainly differ."""
    if one.size != other.size:
        return one.width * one.height
    one, other = np.asarray(one, np.int16), np.asarray(other, np.int16)
    rows, columns = np.nonzero((np.abs(one - other) > _SHADES).any(axis=2))
    if len(rows) > _MANY_PIXELS:
        return len(rows)
    return int((_strays(one, other, rows, columns) | _strays(other, one, rows, columns)).sum())


def _strays(one, other, rows, columns):
    """Which of those pixels of `one` have nothing like them in `other`, even close by."""
    wider = np.pad(other, ((_REACH, _REACH), (_REACH, _REACH), (0, 0)), "edge")
    steps = range(2 * _REACH + 1)
    around = [wider[rows + down, columns + across] for down in steps for across in steps]
    return (np.abs(np.stack(around) - one[rows, columns]).max(axis=2) > _SHADES).all(axis=0)


def alike(one, other):
    return differences(one, other) <= _STRAY_PIXELS


@cache
def _splash(size, turns, language):
    return np.asarray(splash(size, turns, language), np.int16)


@cache
def _stages(size):
    """An install's pictures, as they are before a language has been chosen."""
    return [
        (stage, np.asarray(installing.picture(stage, size, 0, tuple(LANGUAGES), 0), np.int16))
        for stage in installing.STAGES
    ]


def stage_of(screen):
    """The stage of an install that the screen shows, by the words under the hopping pawns."""
    words = slice(screen.height * 42 // 100, None)
    for stage, picture in _stages(screen.size):
        if np.abs(np.asarray(screen, np.int16)[words] - picture[words]).max() <= _SHADES:
            return stage
    return None


def kind_of(screen, turns=0):
    """Dark, splash, an install's stage, game or text. Only the console has any black in it."""
    lit = np.asarray(screen).any(axis=2)
    rows = np.flatnonzero(lit.any(axis=1))
    # QEMU's own line, in the middle of a display that has no signal.
    if not len(rows) or np.abs(rows - screen.height / 2).max() <= _TEXT_ROW:
        return "dark"
    if stage := stage_of(screen):
        return stage
    for language in LANGUAGES:
        apart = np.abs(np.asarray(screen, np.int16) - _splash(screen.size, turns, language))
        is_splash = apart.max(axis=2) <= _SHADES
        # It may be caught half painted.
        if is_splash[rows[0] : rows[-1]].all() and lit[rows[0] + 1 : rows[-1]].all():
            return "splash"
    return "game" if lit.all() else "text"


def watch(machine, until, seconds, turns=0, every=0.2):
    """The kinds of picture that follow one another, each with its first screenshot and its time."""
    began, kinds = time.monotonic(), []
    with suppress(ConnectionError):
        while not (kinds and until(kinds)):
            elapsed = time.monotonic() - began
            assert elapsed < seconds, f"the screen showed only {kinds}"
            screen = machine.screenshot()
            kind = kind_of(screen, turns)
            if kinds[-1:] != [kind]:
                kinds.append(kind)
                yield kind, screen, elapsed
            time.sleep(every)
