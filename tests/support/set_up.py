"""A family's taps through set-up, for tests that are about what comes after."""


def finish_set_up(family, answer="Teach us", *, first=None, length="full"):
    """From the players' page as far as Get ready. `first` is a colour."""
    family.tap("Next")
    for label in ("With Fire and Ice", answer):
        if label in family.labels:
            family.tap(label)
    family.tap(f"length:{length}")
    if first:
        family.tap("goes-first", f"player:{first}")


def lets_play(family, *taps):
    """After the `taps` that lead to Get ready. Any introduction is skipped."""
    family.tap(*taps, "Let's play!")
    if any(tile.id == "skip" for tile in family.page.tiles):
        family.tap("skip")
    return family


def start_game(family, *taps, answer="Teach us", first=None, length="full"):
    """After the `taps` that pick the edition and the players."""
    family.tap(*taps)
    finish_set_up(family, answer, first=first, length=length)
    return lets_play(family)
