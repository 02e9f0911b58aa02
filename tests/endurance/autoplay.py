"""The real app, playing itself with Space and Enter, and printing each thing as it is shown.

Usage: python -m tests.endurance.autoplay DATA_DIR [SCENES]
Each line is "shown", the game's id, its count of entries, and a digest of those entries.
"""

import hashlib
import os
import sys
from contextlib import closing
from pathlib import Path

import msgspec

os.environ["SDL_VIDEODRIVER"] = "offscreen"


def digest(entries):
    return hashlib.sha256(msgspec.json.encode(entries)).hexdigest()[:16]


def main(folder, scenes):
    from companion.app import Companion, Flags
    from companion.dialogue.prompt import Stage
    from companion.editions.built_in import built_in
    from companion.gate import presses, touches
    from companion.store.games.saved_games import SavedGames
    from companion.table.events import Scene
    from companion.ui import window

    # More turns, and so more commits to interrupt, in each second.
    presses.BOUNCE_SECONDS = touches.BOUNCE_SECONDS = 0
    fresh = {"edition": built_in("phineas-ferb"), "players": ("red", "blue", "green")}
    options = Flags(
        folder,
        mute=True,
        no_animation=True,
        serial="off",
        **({} if SavedGames(folder).unfinished() else fresh),
    )
    clock = window.KivyClock()

    def report(event):
        nonlocal scenes
        if isinstance(event, Scene):
            game = app.table.game
            os.write(1, f"shown {game.id} {len(game.entries)} {digest(game.entries)}\n".encode())
            scenes -= 1
            if not scenes:
                window.stop_main_loop()

    def act():
        scene = app.table.scene
        if scene and scene.prompt.stage is Stage.WON and app.shell.page.highlight is None:
            app.shell.page.move_highlight(1)
        key = 32 if scene and scene.prompt.stage is Stage.DRAW else 13
        app.window.dispatch("on_key_down", key, 0, None, [])
        app.window.dispatch("on_key_up", key, 0)
        clock.call_later(0.001, act)

    with closing(Companion(options, clock)) as app:
        app.bus.listeners.insert(0, report)
        clock.call_later(0, act)
        window.run_main_loop()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else -1)
