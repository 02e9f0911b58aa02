"""What has gone wrong with a device, in a form that the app can put into any language."""

from typing import Literal, NamedTuple

FaultKind = Literal[
    "no-gpio", "pin-refused",
    "not-installed", "did-not-start", "did-not-speak", "no-speaker", "speaker-stopped",
    "port-forbidden", "port-busy", "port-missing", "port-silent", "unplugged",
]  # fmt: skip


class Fault(NamedTuple):
    kind: FaultKind
    # The pin, the program or the port.
    subject: str = ""
    # A library's own words.
    detail: str = ""


class DeviceError(Exception):
    def __init__(self, kind: FaultKind, subject: str = "", detail: str = "") -> None:
        super().__init__(kind, subject, detail)
        self.fault = Fault(kind, subject, detail)
