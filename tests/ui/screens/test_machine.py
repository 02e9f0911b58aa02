"""The machine's own screens: first boot, settings, dimming and power."""

import pytest

from companion.devices.outputs import sound_outputs
from companion.ui.kit.layout import VIEW
from companion.ui.screens.machine.orienting import CornersPage
from tests.support.positions import game_at
from tests.support.set_up import start_game
from tests.support.waiting import eventually

PANELS = {
    "true": lambda x, y: (x, y),
    "a quarter turn": lambda x, y: (1 - y, x),
    "upside down": lambda x, y: (1 - x, 1 - y),
    "three quarters": lambda x, y: (y, 1 - x),
    "mirrored": lambda x, y: (1 - x, y),
    "flipped": lambda x, y: (x, 1 - y),
    "axes swapped": lambda x, y: (y, x),
    "swapped and upside down": lambda x, y: (1 - y, 1 - x),
}


def touch_the_stars(family):
    for _ in range(4):
        family.touch(family.page.star)


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    ("was", "up", "turns"), [(0, "Top", 0), (0, "Right", 1), (1, "Bottom", 3), (1, "Left", 0)]
)
def test_the_first_boot_sets_itself_up_at_any_rotation(family, panel, was, up, turns):
    (family.folder / "settings.toml").write_text(f"screen_turns = {was}")
    family.panel = PANELS[panel]
    family.begin_first_boot("Français")
    touch_the_stars(family)
    family.tap(up)
    if panel != "true":  # its first tap may have gone astray
        family.tap("Français")
    family.press()
    family.tap("Yes")
    family.restart(kiosk=True)
    assert family.app.settings.current.screen_turns == turns
    assert "Quel Sorry! avez-vous" in family.text
    start_game(family, "Classic", "Blue", "Red").tap("Draw")
    assert family.game.state.draws == 1


def test_stray_touches_start_the_stars_again_and_the_button_skips_them(family):
    family.switch_on(kiosk=True)
    family.press()
    for _ in range(4):
        family.touch((100, 100))
    assert "That didn't add up" in family.text
    family.press()
    assert not isinstance(family.page, CornersPage)


def test_each_sound_output_is_tried_until_one_is_heard(family, monkeypatch):
    monkeypatch.setattr(
        "hardware.sound_cards.outputs", lambda: [("no-card", "HDMI"), ("null", "USB")]
    )
    monkeypatch.setattr("hardware.sound_cards.try_device", lambda device: "plays")
    family.begin_first_boot()
    touch_the_stars(family)
    family.tap("Top", "I have no button", "No", "No", "No", "Try again", "No")
    assert "USB. If not, I will try another" in family.text
    family.tap("Yes")
    assert family.app.settings.current.sound_device == "null"


def test_a_default_that_does_not_open_is_not_offered_beside_a_speaker(monkeypatch):
    monkeypatch.setattr("hardware.sound_cards.outputs", lambda: [("null", "USB")])
    monkeypatch.setattr("hardware.sound_cards.try_device", lambda device: "fails")
    assert list(sound_outputs()) == ["null"]


def test_pins_are_set_by_touch_and_the_lamp_glows_while_a_press_is_due(family):
    family.sit_down_to(game_at("travel", "5", red=[5], drawn=False))
    family.tap("Menu", "Settings", "For the builder", "Button pin", "22", "Lamp pin")
    assert "22" not in family.labels
    family.tap("27", "Done", "Back", "Carry on")
    lamp = family.pins.pin(27)
    eventually(lambda: lamp.state)
    family.press()
    assert family.game.state.card == "5"
    eventually(lambda: not lamp.state)
    family.tap("Done")
    eventually(lambda: lamp.state)
    family.restart()
    assert (family.app.settings.current.button_pin, family.app.settings.current.lamp_pin) == (
        22,
        27,
    )


def test_a_lamp_that_cannot_be_used_is_shown_and_the_button_still_works(family):
    (family.folder / "settings.toml").write_text("lamp_pin = 17")
    family.sit_down_to(game_at("travel"))
    family.press()
    assert any(line.startswith("No lamp: GPIO 17") for line in family.heard)
    assert family.game.state.draws == 1


def test_the_other_settings_are_changed_by_touch_and_kept(family):
    family.switch_on()
    family.tap(
        "Settings",
        "Sound",
        "Volume",
        "Speech speed",
        "Done",
        "For the builder",
        "Button box",
        "Done",
    )
    family.tap("Screen", "Dim when idle", "Turn the picture", "Turn the touch")
    touch_the_stars(family)
    family.tap("Top", "Done")
    family.restart()
    kept = family.app.settings.current
    assert (kept.volume, kept.speech_speed, kept.serial_port) == (90, 190, "off")
    assert (kept.dim_minutes, kept.screen_turns, kept.touch_turns) == (15, 1, 0)


def test_the_screen_dims_and_the_touch_that_wakes_it_does_nothing_else(family):
    family.sit_down_to(game_at("travel", "5", red=[5]))
    bright = family.screenshot()
    family.wait(270)
    assert family.screenshot() == bright
    family.wait(45)
    assert sum(family.screenshot().getpixel((240, 100))) < sum(bright.getpixel((240, 100))) / 2
    family.tap("Done")
    assert (family.screenshot(), family.game.state.card) == (bright, "5")
    family.tap("Done")
    assert family.game.state.card is None


@pytest.mark.parametrize("has_backlight", [True, False])
def test_a_dimmed_screen_still_looks_switched_on(family, monkeypatch, has_backlight):
    shares = []
    monkeypatch.setenv("SORRY_COMPANION_POWER_OFF", str(family.folder / "power-off"))
    monkeypatch.setattr(
        "hardware.system.set_backlight", lambda share: shares.append(share) or has_backlight
    )
    family.sit_down_to(game_at("travel", "5", red=[5]))
    bright = sum(family.screenshot().getpixel((240, 100)))
    family.wait(330)
    light = shares[-1] if has_backlight else 1
    assert 0.2 < light * sum(family.screenshot().getpixel((240, 100))) / bright < 0.5
    assert "Touch to wake" in family.text
    family.switch_off()
    assert shares[-1] == 1


def test_power_off_asks_first(family, monkeypatch):
    switch = family.folder / "power-off"
    monkeypatch.setenv("SORRY_COMPANION_POWER_OFF", str(switch))
    monkeypatch.setattr("hardware.system.set_backlight", lambda share: None)
    family.sit_down_to(game_at("travel"))
    family.tap("Menu", "Power off", "Keep playing")
    assert not switch.exists()
    family.tap("Power off", "Switch off")
    assert switch.exists()


def test_the_check_up_shows_every_part_with_its_mend(family):
    (family.folder / "settings.toml").write_text('sound_device = "no-card"\nserial_port = "off"')
    family.switch_on()
    family.tap("Settings", "Check-up")
    checks = eventually(lambda: family.wait(0) or family.page.checks)
    assert [check.part.title() for check in checks] == [
        "Display",
        "Touch",
        "Button",
        "Sound",
        "Serial",
        "Storage",
        "Voice",
    ]
    assert "Button: not seen yet | Listening on GPIO 17" in family.text
    assert "Nothing plays on no-card. Plug in a speaker" in family.text
    family.press()
    assert "That press came through" in family.text
    eventually(lambda: family.wait(0) or "A press came through on GPIO 17" in family.text)


@pytest.mark.parametrize("stray", range(4))
@pytest.mark.parametrize("corner", [(0.1, 0.14), (0.9, 0.14), (0.9, 0.86), (0.1, 0.86)])
def test_one_stray_touch_never_turns_a_true_panel(family, stray, corner):
    family.begin_first_boot()
    for index in range(4):
        family.touch(VIEW.box.at(*corner) if index == stray else family.page.star)
    assert (
        family.app.settings.current.touch_turns,
        family.app.settings.current.touch_mirrored,
    ) == (0, False)
