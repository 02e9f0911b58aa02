"""How much is said for each card. Usage: python -m tools.benchmarks.talk"""

from functools import cache

from companion.editions.built_in import BUILT_IN, built_in
from companion.language.catalogue import english
from companion.language.message import verbatim
from companion.person import TALKS
from hardware.sound_stream import SAMPLE_BYTES, SAMPLE_RATE
from tests.support.evening import play_an_evening, played_again, seated
from tests.support.recorded import samples_of

GAMES, FAMILIES = 20, 10


@cache
def seconds_to_say(text):
    return len(samples_of(verbatim(text))) / SAMPLE_BYTES / SAMPLE_RATE


def minutes(evening):
    messages = (phrase.message for phrases in evening.announcements for phrase in phrases)
    return sum(seconds_to_say(english().speech(each)) for each in messages if each) / 60


def row(name, label, games):
    cards = sum(each.game.state.draws for each in games)
    words = sum(each.words_a_card * each.game.state.draws for each in games) / cards
    print(
        f"{name:13} {label:22} {cards / len(games):5.0f}  {words:12.1f} "
        f"({max(each.words_a_card for each in games):4.1f}){'':10} "
        f"{sum(map(minutes, games)) / len(games):7.1f}",
        flush=True,
    )


def at_teach(name, length):
    """Each family's first three games."""
    edition = built_in(name)
    setups = [seated(edition, "teach", length=length)] * FAMILIES
    for number in range(3):
        games = played(edition, setups, first_seed=number * FAMILIES)
        row(name, f"teach, {length}, game {number + 1}", games)
        setups = [played_again(each.game) for each in games]


def played(edition, setups, first_seed=0):
    return [play_an_evening(edition, each, seed) for seed, each in enumerate(setups, first_seed)]


def main():
    print(f"Four players: {FAMILIES} families at Teach, and {GAMES} games in quick mode otherwise")
    print("edition       level                  cards  words a card (most in a game)  minutes")
    for name in BUILT_IN:
        edition = built_in(name)
        at_teach(name, "full")
        at_teach(name, "short")
        for talk in TALKS[1:]:
            row(name, talk, played(edition, [seated(edition, talk, quick=True)] * GAMES))


if __name__ == "__main__":
    main()
