"""Builds the Debian package, and readies a Pi's card with it.

These run on an owner's computer, so they need only Python 3.9 and its standard library.
"""


class Refused(Exception):
    """Something that the owner can put right. Its text says what."""
