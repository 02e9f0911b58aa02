"""The recording process: `python -m companion.voice.recording_worker ENGINE DATA_DIR`."""

import os
import sys
import threading
from contextlib import closing, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import cast


def main(engine_name: str, data_dir: Path) -> None:
    _give_way()
    # Whatever a library prints must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()

    # Imported only now, at low priority.
    import msgspec

    from companion.language.catalogue import load_catalogue
    from companion.voice.phonemes import phonemes
    from companion.voice.recording_jobs import Engine, Job, JobResult, RecordClip, cache_for
    from companion.voice.recordings import Recordings
    from companion.voice.script import own_script
    from companion.voice.voice_config import voice_config

    engine = cast(Engine, import_module(engine_name))
    load, speech = cache(engine.load), cache_for(engine, data_dir)
    jobs: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)
    while True:
        job = jobs.decode(lines.get())
        try:
            if isinstance(job, RecordClip):
                who = voice_config(job.language)
                sounds = phonemes(who.respelt(job.text), who.accent)
                speech.put(job.key, job.language, load(data_dir)(sounds, who.voice, who.pace))
                reply = JobResult()
            else:
                catalogue = load_catalogue(job.language)
                wanted = own_script(catalogue, job.edition, job.setup)
                with closing(Recordings(catalogue)) as shipped:
                    reply = JobResult(tuple(shipped.lacking(wanted)))
        except Exception as error:  # an engine's errors have no common class
            reply = JobResult(problem=repr(error))
        replies.write(msgspec.json.encode(reply) + b"\n")
        replies.flush()


def _give_way() -> None:
    """Run last, and be the first to go when memory runs out."""
    with suppress(OSError):
        os.nice(19)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _listen(lines: SimpleQueue[bytes]) -> None:
    """The pipe closes however the app ends, and this process goes with it, even in mid-sentence."""
    with open(0, "rb", closefd=False) as jobs:
        for line in jobs:
            lines.put(line)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
