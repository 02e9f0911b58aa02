"""The app beside a bare Kivy window with one button. Usage: python -m tools.benchmarks.instant"""

import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from companion.editions.built_in import built_in
from companion.store.games.game_store import GameStore
from tests.support.games import new_game, playing_out

STARTS = 15
# As in the appliance's unit. Both programs get them.
ALLOCATOR = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "524288"}


def probe(*arguments):
    command = [sys.executable, "-m", "tools.benchmarks.instant_probe", *map(str, arguments)]
    environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen", **ALLOCATOR}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
    figures, began = {}, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        for line in process.stdout:
            if line.startswith("figures "):
                figures |= json.loads(line.removeprefix("figures "))
                figures.setdefault("start", time.perf_counter() - began)
    return figures


def app_in(folder, *arguments):
    """With the voice on, into ALSA's null device."""
    folder.mkdir()
    (folder / "settings.toml").write_text('sound_device = "null"\nserial_port = "off"')
    return ["--data-dir", folder, "--seed", "1", *arguments]


def row(name, ours, bare, limit, unit):
    print(f"{name:42}{ours:8.1f} {unit:3}{bare:8.1f} {unit:3}{ours / bare:7.2f}{limit:7}")


def p95(times):
    return statistics.quantiles(times, n=20)[-1] * 1000


def main(scratch):
    four = ["--edition", "phineas-ferb", "--players", "red,blue,yellow,green"]
    starts = {
        "set-up": app_in(scratch / "new"),
        "Carry on": app_in(scratch / "resumed"),
        "a game": app_in(scratch / "straight", *four),
    }
    with closing(GameStore(scratch / "resumed")) as store:
        game = new_game(built_in("phineas-ferb"), 4, seed=1)
        list(itertools.islice(playing_out(game), 300))
        store.save(game, lambda failure: None)
    times = {name: [] for name in ("bare", *starts)}
    for _ in range(STARTS):
        times["bare"].append(probe("bare", "start")["start"])
        for name, arguments in starts.items():
            times[name].append(probe("app", "start", *arguments)["start"])

    print(f"{'':42}{'the app':>11}{'bare':>12}{'ratio':>8}{'limit':>7}")
    usual = {name: statistics.median(each) * 1000 for name, each in times.items()}
    for name in starts:
        row(f"Start to {name}", usual[name], usual["bare"], 1.8, "ms")
    if "--start" in sys.argv:
        return
    classic = ["--edition", "classic", "--players", "red,blue,yellow,green"]
    bare, ours = probe("bare", "all"), probe("app", "all", *app_in(scratch / "played", *classic))
    for name in ("press", "press, with no animation", "choice", "Done"):
        row(f"95th percentile: {name}", p95(ours[name]), p95(bare["tap"]), 2, "ms")
    row("Idle CPU", ours["idle_cpu"] * 100, bare["idle_cpu"] * 100, 1.5, "%")
    row("Memory, after that play and a hint", ours["memory"], bare["memory"], 1.6, "MB")
    print(f"Redraws while idle: {ours['redraws']}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
