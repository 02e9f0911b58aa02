"""How much is said for each card. Usage: python -m tools.benchmarks.talk"""

from functools import cache

from companion.editions.built_in import BUILT_IN, built_in
from companion.language.catalogue import english
from companion.language.message import verbatim
from companion.rules.seats import TALKS
from hardware.sound_stream import SAMPLE_BYTES, SAMPLE_RATE
from tests.support.evening import play_an_evening, seated
from tests.support.recorded import samples_of

GAMES = 20


@cache
def seconds_to_say(text):
    return len(samples_of(verbatim(text))) / SAMPLE_BYTES / SAMPLE_RATE


def minutes(evening):
    messages = (phrase.message for phrases in evening.announcements for phrase in phrases)
    return sum(seconds_to_say(english().speech(each)) for each in messages if each) / 60


def main():
    print(f"{GAMES} four-player games each; brief and moments are in quick mode")
    print("edition       level    cards  words a card (most in a game)  minutes")
    for name in BUILT_IN:
        for talk in TALKS:
            setup = seated(built_in(name), talk, quick=talk != "teach")
            games = [play_an_evening(built_in(name), setup, seed) for seed in range(GAMES)]
            cards = sum(each.game.state.draws for each in games)
            words = sum(each.words_a_card * each.game.state.draws for each in games) / cards
            print(
                f"{name:13} {talk:8} {cards / GAMES:5.0f}  {words:12.1f} "
                f"({max(each.words_a_card for each in games):4.1f}){'':10} "
                f"{sum(map(minutes, games)) / GAMES:7.1f}"
            )


if __name__ == "__main__":
    main()
