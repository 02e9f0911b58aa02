"""A family at the emulated machine, with the same app running here as its twin.

The twin says where to touch and is touched there too. After each action the machine's screen must
come to look like the twin's, so a touch that is lost, doubled or misplaced stops the check.
"""

import json
import os
import shlex
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.ui.kit.layout import VIEW
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from companion.ui.screens.playing.page import PlayPage
from tests.appliance import pixels
from tests.appliance.machine import UNIT, Machine
from tests.support.family import SIZE, Family
from tests.support.games import export_of
from tests.support.set_up import start_game
from tests.support.waiting import eventually

GUEST = Path(__file__).parent / "guest"
SETTINGS = "/var/lib/sorry-companion/settings.toml"
SPEAKER = "plughw:CARD=Audio,DEV=0"
BOOT_SECONDS, INSTALL_SECONDS = 300, 1800
CEREMONY_SECONDS = 60
# Any sooner, an input could count as a child's repeat.
BOUNCE_SECONDS = 2


class Sitting:
    def __init__(self, folder, disk, name):
        self._parts = parts = ExitStack()
        self._pictures, self._began = folder / "pictures" / name, time.monotonic()
        self._pictures.mkdir(parents=True, exist_ok=True)
        for old in self._pictures.iterdir():
            old.unlink()
        self.machine = Machine(folder, disk, SIZE)
        parts.callback(self.machine.close)

        # The twin believes that it is the appliance, and keeps off this computer's devices.
        data = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        outputs = [(SPEAKER, "QEMU USB Audio")]
        for patch in (
            mock.patch.dict(os.environ, SORRY_COMPANION_POWER_OFF=str(data / "off")),
            mock.patch("hardware.system.set_backlight", return_value=False),
            mock.patch("hardware.sound_cards.outputs", return_value=outputs),
            mock.patch("hardware.sound_cards.try_device", return_value="plays"),
            mock.patch(
                "companion.voice.announcer.Speaker", return_value=mock.Mock(playing_on=None)
            ),
        ):
            parts.enter_context(patch)
        (data / "settings.toml").write_text((GUEST / "settings.toml").read_text())
        self.twin = Family(data)
        parts.callback(self.twin.switch_off)
        self.restart_twin()
        self._finger_rests = False

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        with self._parts:
            if failure and not self.machine.is_off:
                self.keep("failed")
                self.keep("expected", self.twin.screenshot())
                print(self.machine.run("journalctl -b -n 40 -u 'sorry-companion*'", check=False))

    def step(self, words):
        print(f"== {time.monotonic() - self._began:.0f}s: {words}", flush=True)

    def keep(self, name, picture=None):
        number = len(list(self._pictures.iterdir()))
        (picture or self.machine.screenshot()).save(self._pictures / f"{number:02}-{name}.png")

    def keep_text(self, name, text):
        (self._pictures / f"{name}.txt").write_text(text)

    def restart_twin(self):
        self.twin.restart(kiosk=True, mute=False, seed=int((GUEST / "seed").read_text()))
        self.twin.wait(8)

    def watch(self, name, until, *, slow=False):
        """The kinds of picture that the screen goes through."""
        turns = self.twin.app.settings.current.screen_turns
        kinds, (limit, every) = [], (INSTALL_SECONDS, 2) if slow else (BOOT_SECONDS, 0.2)
        for kind, picture, seconds in pixels.watch(self.machine, until, limit, turns, every):
            self.keep(f"{name}-{kind}", picture)
            print(f"   {kind} at {seconds:.1f} s", flush=True)
            kinds.append(kind)
        return kinds

    def wait_until(self, condition):
        """Until a shell command succeeds on the machine."""
        self.machine.run(f"until {condition}; do sleep 2; done", seconds=INSTALL_SECONDS)

    def watch_a_start(self, name):
        """The splash and then the game, with no text on the way."""
        kinds = self.watch(name, lambda kinds: kinds[-1] == "game" and "splash" in kinds)
        assert "text" not in kinds
        self.restart_twin()
        self.agree()

    def agree(self, seconds=60):
        """Wait until the machine shows what the twin does, and has stopped moving."""
        if isinstance(self.twin.page, CeremonyPage) and not self.twin.page.is_over:
            self.twin.wait(CEREMONY_SECONDS)
            seconds += 2 * CEREMONY_SECONDS
        expected, deadline, before = self.twin.screenshot(), time.monotonic() + seconds, None
        while not (
            pixels.alike(screen := self.machine.screenshot(), expected) and screen == before
        ):
            assert time.monotonic() < deadline, (
                f"{pixels.differences(screen, expected)} pixels differ from the twin's screen"
            )
            before = screen
            time.sleep(0.3)

    def agree_on_the_game(self):
        game = self.machine.export()
        twins = json.loads(json.dumps(export_of(self.twin.game or self._saved())))
        assert game.items() <= twins.items()  # an older release exports fewer keys
        return game

    def share_the_pace(self):
        """The twin's clock is not real, so it takes the pace that the machine has measured."""
        program = (
            "from pathlib import Path; from companion.store.games.saved_games import SavedGames; "
            "notes = SavedGames(Path('/var/lib/sorry-companion')).latest().notes; "
            "print(notes.timed_cards, notes.timed_seconds)"
        )
        python = "runuser -u sorry-companion -- /opt/sorry-companion/current/venv/bin/python"
        cards, seconds = self.machine.run(f"cd /; {python} -c {shlex.quote(program)}").split()
        assert int(cards) > 0
        game = self._saved()
        game.notes = replace(game.notes, timed_cards=int(cards), timed_seconds=float(seconds))
        self.twin.save(game)

    def _saved(self):
        return self.twin.app.store.latest()

    def pixel(self, point):
        """Where a point of the picture lies on the glass."""
        across, down = point[0] / VIEW.box.w, point[1] / VIEW.box.h
        for _ in range(self.twin.app.settings.current.screen_turns):
            across, down = 1 - down, across
        return across * SIZE[0], down * SIZE[1]

    def touch(self, *points, then_wait=8):
        path = [self.pixel(point) for point in points]
        time.sleep(BOUNCE_SECONDS)
        self.machine.touch(*path, others_rest=self._finger_rests)
        self.twin.touch(*points, then_wait=then_wait)
        self.agree(seconds=60 + then_wait)

    def tap(self, *labels):
        for label in labels:
            self.touch(self.twin.tile(label).box.centre)

    def rest_a_finger(self, point):
        self.machine.finger_down(self.pixel(point), finger=1)
        self._finger_rests = True
        time.sleep(1)

    def lift_the_finger(self):
        self.machine.finger_up(finger=1)
        self._finger_rests = False
        time.sleep(2)
        self.agree()

    def press(self, button=None):
        time.sleep(BOUNCE_SECONDS / 2)
        (button or self.machine.press_button)()
        self.twin.press(then_wait=8)
        self.agree()

    def set_up(self, up="Top", language="English"):
        """The first boot, by touch alone but for the press that it asks for."""
        self.tap(language)
        for _ in range(4):
            self.touch(self.twin.page.star)
        self.tap(up)
        self.press()
        self.keep("did-you-hear")

    def play_on_a_release(self):
        """Flags start its game, since its screens are not the twin's."""
        machine = self.machine
        machine.run(f"systemctl stop {UNIT}; echo 'first_boot_done = true' >>{SETTINGS}")
        self.twin.app.settings.change(first_boot_done=True)
        machine.run("/mnt/guest/add-flags --edition travel --players red,blue")
        machine.run(f"systemctl start {UNIT}")
        self.restart_twin()
        start_game(self.twin, "Travel", "Just play", "Red", "Blue")
        self.twin.press()
        game = self._saved()
        game.notes = replace(game.notes, on_show=())  # no release has saved that
        self.twin.save(game)
        self.restart_twin()

        def spun():  # there is no seeing when it is ready
            machine.press_button()
            time.sleep(20)
            return (game := machine.export())["card"] or game["turns"]

        eventually(spun, seconds=300)
        machine.run("/mnt/guest/add-flags")
        self.agree_on_the_game()

    def start_travel(self):
        """Two learners, who press their way through the introduction."""
        self.tap("Travel", "Just play", "seat:red", "seat:blue", "Next", "Teach us", "length:full")
        self.keep("get-ready")
        self.tap("Let's play!")
        while not isinstance(self.twin.page, PlayPage):
            self.keep("introduction")
            self.press()

    def carry_on(self):
        self.tap("Carry on")
        if "It's still out" in self.twin.labels:
            self.keep("packed-away")
            self.tap("It's still out")

    def take_a_step(self):
        """Press if a press is due, and otherwise take what Enter would."""
        if self.twin.stage is Stage.DRAW:
            self.press()
        else:
            page = self.twin.page
            self.touch(page.tiles[page.highlight].box.centre)

    def can_drag(self):
        prompt = self.twin.prompt
        return prompt.stage is Stage.CHOOSE and len(prompt.choices[0].then.moves) == 1

    def drag_a_move(self):
        """Enter the first choice by dragging its pawn there."""
        twin, leg = self.twin, self.twin.prompt.choices[0].then.moves[0].legs[0]
        self.keep("choosing")
        start, end = twin.pawn_point(*leg.mover), twin.place_point(leg.rest)
        self.touch(start, twin.page.board.box.centre, end)
        assert twin.stage is Stage.AIM
        self.keep("dragged")
        self.tap("It's here")
        assert twin.stage is Stage.CONFIRM
