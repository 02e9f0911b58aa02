"""What the running app knows of its devices, for a `doctor` that must not disturb them."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from companion.language.message import Message
from companion.store.folder_lock import is_locked
from hardware.faults import Fault

Part = Literal["display", "touch", "button", "sound", "serial", "storage", "voice"]
_FILE_NAME = "status.json"


class Status(msgspec.Struct, frozen=True):
    button_fault: Fault | None = None
    is_saving: bool = True
    box_port: str | None = None
    # What the app has seen work since it started.
    frame_shown: bool = False
    touch_seen: bool = False
    press_seen: bool = False
    box_answered: bool = False
    playing_on: str | None = None
    # OpenGL's name for what draws the frames.
    renderer: str = ""


class Check(NamedTuple):
    part: Part
    verdict: Literal["ok", "not seen yet", "absent", "failed"]
    result: Message
    mend: Message | None = None


def write_status(folder: Path, status: Status) -> None:
    # It means nothing after a restart, so it is neither synced nor retried.
    with suppress(OSError, UnicodeError):
        draft = folder / f".{_FILE_NAME}.new"
        draft.write_bytes(msgspec.json.encode(status))
        draft.replace(folder / _FILE_NAME)


def running_status(folder: Path) -> Status | None:
    """The status of the app that is using `folder`, or None if none is."""
    if not is_locked(folder):
        return None
    try:
        return msgspec.json.decode((folder / _FILE_NAME).read_bytes(), type=Status)
    except (OSError, msgspec.DecodeError):
        return Status()
