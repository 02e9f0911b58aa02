"""Runs inside a process that `instant` measures: the real app, or a bare Kivy window.

Usage: python -m tools.benchmarks.instant_probe bare|app start|all [the app's arguments]
"""

import ctypes
import json
import os
import random
import sys
import threading
import time

SAMPLES = 60
IDLE_SECONDS = 10
# An SDL event that Kivy ignores. It arrives with each input, as a real touch's would.
NUDGE = (0x2000).to_bytes(4, sys.byteorder).ljust(56, b"\0")


def report(**figures):
    os.write(1, f"figures {json.dumps(figures)}\n".encode())


class Probe:
    """Counts finished frames, and times an input from the moment that it could first be seen."""

    def __init__(self, window):
        from kivy.core.window import _window_sdl2
        from kivy.graphics.opengl import glFinish

        self._push_event = ctypes.CDLL(_window_sdl2.__file__).SDL_PushEvent
        self.frames, self._finish, self._awaited = 0, glFinish, None
        window.bind(on_flip=self._flipped)

    def _flipped(self, _window):
        self._finish()
        self.frames += 1
        if self._awaited and self._awaited[0]():
            self._awaited, done = None, self._awaited[1]
            # Noted here: the waiting thread may not run again until after the next frame.
            self._drawn_at = time.perf_counter()
            done.set()

    def until_drawn(self, changed, action=lambda: None):
        from kivy.clock import Clock

        done, began = threading.Event(), time.perf_counter()
        self._awaited = changed, done
        Clock.schedule_once(lambda _elapsed: action())
        self._push_event(NUDGE)
        assert done.wait(30), "nothing was drawn"
        return self._drawn_at - began

    def measure_idling(self):
        time.sleep(12)  # notices go, and anything that loads late has loaded
        frames, cpu = self.frames, time.process_time()
        time.sleep(IDLE_SECONDS)
        report(idle_cpu=(time.process_time() - cpu) / IDLE_SECONDS, redraws=self.frames - frames)

    def measure_memory(self):
        with open("/proc/self/statm") as statm:  # noqa: PTH123
            report(memory=int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20)


def tap(x, y):
    from kivy.base import EventLoop
    from kivy.input.providers.mouse import MouseMotionEvent

    width, height = EventLoop.window.size
    touch = MouseMotionEvent(
        "probe", "finger", [x / width, y / height, "left"], is_touch=True, type_id="touch"
    )
    for stage in ("begin", "end"):
        EventLoop.post_dispatch_input(stage, touch)


def in_the_background(probe, ready, script):
    def work():
        try:
            probe.until_drawn(ready)
            report(started=True)
            if sys.argv[2] == "all":
                script()
                probe.measure_idling()
                probe.measure_memory()
        except BaseException:
            sys.excepthook(*sys.exc_info())
        os._exit(0)

    threading.Thread(target=work, daemon=True).start()
    while not probe._awaited:
        time.sleep(0.0002)


def bare():
    import companion.ui  # noqa: F401  (only sets the environment that spares Kivy some loading)

    # isort: split
    from kivy.config import Config

    for key, value in {"width": 800, "height": 480, "multisamples": 0, "vsync": 1}.items():
        Config.set("graphics", key, value)
    for provider in set(Config.options("input")) - {"mouse"}:
        Config.remove_option("input", provider)
    from kivy.base import runTouchApp
    from kivy.core.window import Window
    from kivy.uix.button import Button

    button = Button(
        text="0", on_release=lambda button: setattr(button, "text", str(int(button.text) + 1))
    )
    Window.add_widget(button)
    probe = Probe(Window)

    def script():
        times = []
        for count in range(1, SAMPLES + 1):
            time.sleep(random.uniform(0.15, 0.25))
            times.append(
                probe.until_drawn(
                    lambda count=count: button.text == str(count), lambda: tap(400, 240)
                )
            )
        report(tap=times)

    in_the_background(probe, lambda: True, script)
    runTouchApp()


def app():
    import companion.app
    from companion.cli.main import main

    real_init = companion.app.Companion.__init__

    def init(self, *arguments):
        real_init(self, *arguments)
        probe = Probe(self.window)
        in_the_background(probe, lambda: bool(self.shell.page.tiles), lambda: play(self, probe))

    companion.app.Companion.__init__ = init
    main(sys.argv[3:])


def play(app, probe):
    """Each input is timed to the frame that shows its result, not to the button sinking."""
    from dataclasses import replace

    from companion.dialogue.inputs import Control
    from companion.dialogue.prompt import Stage
    from companion.gate.presses import Button
    from companion.table.commands import Answer
    from companion.ui.kit.layout import VIEW

    def press():
        app.gate.button_down(Button())

    def answer(control):
        probe.until_drawn(lambda: True, lambda: app.gate.send(Answer(control), lambda _reply: None))

    table, page = app.table, app.shell.page
    app.pace = replace(app.pace, done_wait=0, news_rest=0, repeat=0)
    times = {"press": [], "press, with no animation": [], "choice": [], "Done": []}
    while min(map(len, times.values())) < SAMPLES:
        time.sleep(random.uniform(0.3, 0.36))
        scene = table.scene

        def shown(scene=scene):
            return page.scene is not scene

        if page.board.animating or page.board.hub.moving:
            probe.until_drawn(
                lambda: not page.board.animating and not page.board.hub.moving, page.skip_animation
            )
        elif scene.prompt.stage is not Stage.DRAW:
            tile = page.tiles[page.highlight]
            elapsed = probe.until_drawn(
                shown, lambda tile=tile: tap(*VIEW.to_window(tile.box.centre))
            )
            times["Done" if tile.id == "done" else "choice"].append(elapsed)
        elif scene.state.draws % 2:
            times["press"].append(probe.until_drawn(lambda: page.board.hub.moving, press))
        else:
            pace, app.pace = app.pace, replace(app.pace, animated=False, reveal=0)
            times["press, with no animation"].append(probe.until_drawn(shown, press))
            app.pace = pace
    report(**times)
    # A hint loads the expert and numpy, so that the memory figure is the worst case.
    while not table.scene.prompt.can_hint:
        time.sleep(0.3)
        if table.scene.prompt.stage is Stage.DRAW:
            press()
        else:
            answer(Control.DONE)
        time.sleep(1.1)
    answer(Control.HINT)


if __name__ == "__main__":
    bare() if sys.argv[1] == "bare" else app()
