"""The screens. This is the only package that imports Kivy."""

import os

# Kivy reads these as it is imported. Left alone, it eats our flags, swallows tracebacks and
# writes to the home folder.
os.environ.setdefault("KIVY_NO_ARGS", "1")
os.environ.setdefault("KIVY_LOG_MODE", "PYTHON")
os.environ.setdefault("KIVY_NO_CONFIG", "1")
os.environ.setdefault("KIVY_NO_FILELOG", "1")
os.environ.setdefault("KIVY_WINDOW", "sdl2")
os.environ.setdefault("KIVY_TEXT", "sdl2")
os.environ.setdefault("KIVY_IMAGE", "sdl2")
