"""Kills the real app at random moments. Usage: python -m tests.endurance.kills [KILLS]"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from companion.store.games.saved_games import SavedGames
from companion.table import chance
from tests.endurance.autoplay import digest


def shown_in(lines):
    for line in lines:
        if line.startswith("shown ") and line.endswith("\n"):
            _, game_id, count, fingerprint = line.split()
            yield game_id, int(count), fingerprint


def check_kept(saved, game_id, count, fingerprint):
    """Every entry that had been shown is there, card for card."""
    game = saved.load(game_id)
    assert game is not None, "a game that had been shown is gone"
    assert len(game.entries) >= count, f"{count - len(game.entries)} shown entries are lost"
    assert digest(game.entries[:count]) == fingerprint, "the log differs from what was shown"
    return game


def run(folder, kills, seed=0):
    dice, scenes, last, next_cards = random.Random(seed), 0, None, {}
    command = [sys.executable, "-m", "tests.endurance.autoplay", str(folder)]
    for kill in range(kills):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
            lines = []
            if kill % 10 == 9:  # while it is starting up
                time.sleep(dice.uniform(0, 0.8))
            else:
                while not list(shown_in(lines[-1:])):
                    lines.append(app.stdout.readline())
                    assert lines[-1], "the app stopped by itself"
                time.sleep(dice.uniform(0, 0.5))
            assert app.poll() is None, "the app stopped by itself"
            app.kill()
            shown = list(shown_in([*lines, *app.stdout]))
        if shown and last and last.state.phase != "over":
            assert shown[0] == (last.id, len(last.entries), digest(last.entries)), (
                "it resumed elsewhere"
            )
        scenes += len(shown)
        for each in shown[-1:]:
            check_kept(SavedGames(folder), *each)
        if last := SavedGames(folder).latest():
            # A card that was about to be drawn when the plug came out is the one drawn afterwards.
            for entry in last.entries:
                if entry.kind == "draw":
                    assert (
                        next_cards.get((last.id, entry.state.draws), entry.state.card)
                        == entry.state.card
                    )
            if last.state.phase == "draw":
                next_cards[last.id, last.state.draws + 1] = chance.next_face(last)
    return {"kills": kills, "screens shown": scenes, "games": len(SavedGames(folder).all_games())}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        print(run(Path(data), int(sys.argv[1]) if sys.argv[1:] else 200), "and nothing lost")
