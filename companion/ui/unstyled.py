"""Spares start-up the parsing of Kivy's style sheet, which is for widgets that are never used here.

It has to be imported before anything that draws. If it is not, the app only starts later.
"""

import os

import kivy
import kivy.resources
from kivy.cache import Cache

Cache.append("kv.resourcefind", os.path.join(kivy.kivy_data_dir, "style.kv"), os.devnull)  # noqa: PTH118
