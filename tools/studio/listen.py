"""Has a speech recogniser transcribe every clip: python -m tools.studio.listen [LANGUAGE ...]

It prints what was misheard, and the share that was not. A clip is listened to only once.
"""

import json
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from companion.editions.built_in import built_in
from companion.editions.model import COLOURS
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.message import Message
from companion.rules.board import Board
from companion.voice.clip_file import decode
from companion.voice.pieces import key_of, words_of
from companion.voice.voice_config import voice_config
from tools.studio.recogniser import RECOGNISERS, fetch, in_windows, transcribed, verdicts
from tools.studio.takes import MODELS, TAKES, Tape, perform

KINDS = ("calls", "sentences", "parts", "names")


def kinds_in(tape):
    """Calls are the cards, the counts and the colours. Names include letters."""
    words, config = load_catalogue(tape.language), voice_config(tape.language)
    faces = [face for face in Board(built_in("classic")).cards if face]
    calls = [Message("call-card", number=face) for face in faces]
    calls += (Message("count-aloud", number=number) for number in range(1, 13))
    calls += (
        Message("call-player", speaker="host", player=Message(f"colour-{c}")) for c in COLOURS
    )
    called = {
        key_of(words_of(words.speech(each))) for each in (*calls, Message("call-back", number=4))
    }
    names = {form for name in config.names.split() for form in config.forms_of(name)}

    def kind(key, text):
        if key in called:
            return "calls"
        if text in names or (len(text) == 2 and text[0].isalpha() and text[1] == "."):
            return "names"
        return "sentences" if text[-1] in ".!?" and not text[0].islower() else "parts"

    found = {}
    for key, text in sorted(tape.texts.items(), key=lambda item: KINDS.index(kind(*item))):
        found.setdefault(tape.takes[key].sound, (kind(key, text), key))
    return found.values()


def _listen(name, language, window):
    texts, clips = zip(*((text, decode(clip)) for _, text, clip in window), strict=True)
    return list(verdicts(language, texts, transcribed(name, language, clips)))


class Ears:
    """`misheard` has None for a clip that was heard right."""

    def __init__(self, language, jobs):
        self._language, self._jobs, self._path = language, jobs, MODELS / f"heard-{language}.json"
        self.misheard = json.loads(self._path.read_text()) if self._path.exists() else {}

    def listen(self, items):
        """Each item is a clip's name, its text and the clip."""
        # A name is a hash, so in this order no clip gets a hint from its neighbours.
        doubtful, found = sorted(item for item in items if item[0] not in self.misheard), {}
        for name in RECOGNISERS if doubtful else ():
            fetch(name)
            windows = list(in_windows(doubtful, lambda item: decode(item[2])))
            with ProcessPoolExecutor(self._jobs) as pool:
                results = pool.map(partial(_listen, name, self._language), windows)
                for window, result in zip(windows, results, strict=True):
                    found |= dict(zip((item[0] for item in window), result, strict=True))
            doubtful = [item for item in doubtful if found[item[0]] is not None]
        self.misheard |= found
        self._path.write_text(json.dumps(self.misheard))

    def is_wrong(self, take):
        return self.misheard[take.clip] is not None


def retake(tape, ears, keys, number, jobs):
    texts = {
        take: tape.texts[key]
        for key in keys
        if ears.is_wrong(tape.takes[key])
        and (take := tape.takes[key]._replace(number=number)).clip not in ears.misheard
    }
    clips = dict(perform(list(texts), jobs))
    ears.listen((take.clip, texts[take], clip) for take, clip in clips.items())
    for take, clip in clips.items():
        if not ears.is_wrong(take):
            tape.use(take, clip)
    tape.save()


def report(tape, ears, keys):
    everything = [key for kind in KINDS for key in keys[kind]]
    for key in (key for key in everything if ears.is_wrong(tape.takes[key])):
        print(f"{tape.language}\t{tape.texts[key]}\t{ears.misheard[tape.takes[key].clip]}")
    for kind, chosen in (*keys.items(), ("all", everything)):
        right = [tape.takes[key] for key in chosen if not ears.is_wrong(tape.takes[key])]
        at_once = sum(not take.number for take in right)
        print(
            f"{tape.language} {kind:9} {len(right):4} of {len(chosen):4} heard right, "
            f"{len(right) / len(chosen):.1%}; at the first take, {at_once / len(chosen):.1%}"
        )


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option(
    "--retake",
    "retakes",
    type=(click.Choice(KINDS), click.IntRange(1, len(TAKES) - 1)),
    multiple=True,
    help="Try so many more takes of each misheard clip of a kind, and keep one that is heard.",
)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Cores to use.")
def main(languages, retakes, jobs):
    for language in languages or LANGUAGES:
        tape, ears, keys = Tape(language), Ears(language, jobs), defaultdict(list)
        tape.record_what_is_missing(jobs)
        for kind, key in kinds_in(tape):
            keys[kind].append(key)
        takes = {tape.takes[key]: tape.texts[key] for kind in KINDS for key in keys[kind]}
        ears.listen((take.clip, text, tape.clips[take.clip]) for take, text in takes.items())
        for number in range(1, len(TAKES)):
            if wanted := [key for kind, most in retakes if number <= most for key in keys[kind]]:
                retake(tape, ears, wanted, number, jobs)
        report(tape, ears, keys)


if __name__ == "__main__":
    main()
