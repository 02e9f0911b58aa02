"""Spares start-up two parts of Kivy that are never used here: its style sheet, and asyncio.

It has to be imported before anything that draws. If it is not, the app only starts later.
"""

import os
import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import kivy


def _load_the_clock_without_asyncio() -> None:
    stand_in: Any = SimpleNamespace(wait_for=None)
    if sys.modules.setdefault("asyncio", stand_in) is stand_in:
        try:
            import_module("kivy.clock")
        finally:
            del sys.modules["asyncio"]


def _skip_the_style_sheet() -> None:
    from kivy.cache import Cache

    import_module("kivy.resources")
    Cache.append("kv.resourcefind", os.path.join(kivy.kivy_data_dir, "style.kv"), os.devnull)  # noqa: PTH118


_load_the_clock_without_asyncio()
_skip_the_style_sheet()
