"""The tour's visits to Match my set and the machine's own screens."""

import os
from unittest import mock

from tests.support.positions import game_at
from tests.support.stick import a_stick
from tests.support.waiting import eventually


def editing(family):
    family.switch_on()
    family.tap("Phineas & Ferb", "Check my board")
    for step in range(10):
        if step == 5:
            family.touch_places(1, 3)
        yield f"guide-{step}"
        family.tap("Next" if step < 9 else "Save")
    family.tap("Red", "Blue", "Yellow", "Match my set")
    yield "editor"
    for topic in ("Pawns", "Characters"):
        family.tap(topic)
        yield topic.lower().replace(" ", "-")
        family.tap("Done")
    family.tap("Cancel", "Back")
    yield "own-editions"


def the_machine(family):
    with mock.patch.dict(os.environ, SORRY_COMPANION_POWER_OFF=str(family.folder / "off")):
        family.switch_on(kiosk=True)
        yield "language"
        family.tap("English")
        yield "corners"
        for _ in range(4):
            family.touch(family.page.star)
        yield "which-way-up"
        family.tap("Top")
        yield "press-your-button"
        family.press()
        yield "did-you-hear"
        family.tap("Yes")
        yield "opening"
        family.tap("Settings")
        yield "settings-menu"
        for group in ("Sound", "Screen", "For the builder"):
            family.tap(group)
            yield f"settings-{group.split()[-1].lower()}"
            family.tap("Done")
        family.tap("Playing", "Our boxes")
        yield "our-boxes"
        family.tap("Done", "Done", "For the builder", "Lamp pin")
        yield "pins"
        family.tap("Back", "Back", "Check-up")
        eventually(lambda: family.wait(0) or family.page.checks)
        yield "check-up"
        family.tap("Back", "Back", "Power off")
        yield "power-off"


def the_stick(family):
    with a_stick() as stick:
        family.save(game_at("travel")).switch_on().tap("Settings", "USB stick")
        yield "stick"
        family.tap("Back up")
        yield "stick-done"
        family.tap("Done", "Back up", "Done", "Restore")
        yield "which-backup"
        (stick.root / "locked").touch()
        family.tap("Back", "Bug report")
        yield "stick-failed"


VISITS = [editing, the_machine, the_stick]
