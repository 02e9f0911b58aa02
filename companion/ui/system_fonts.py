"""Asks fontconfig which of the system's fonts have some characters."""

import os
import subprocess

_PATIENCE_SECONDS = 3
_REGULAR, _BOLD = 80, 200


def fonts_with(characters: str, *, bold: bool) -> list[str]:
    """Their files, the plainest and nearest in weight first."""
    wanted = " ".join(f"{ord(each):x}" for each in sorted(set(characters)))
    pattern = f":charset={wanted}:outline=true:color=false:slant=0"
    command = ["fc-list", pattern, "--format=%{weight} %{file}\n"]
    try:
        listed = subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS).stdout
    except (OSError, subprocess.SubprocessError):
        return []

    def preference(font: list[str]) -> tuple[bool, int, bool, str]:
        weight, file = font
        is_fancy = any(word in file.lower() for word in ("mono", "serif", "condensed", "math"))
        best_weight = _BOLD if bold else _REGULAR
        off_weight = abs(int(weight) - best_weight) if weight.isdigit() else _BOLD
        # DejaVu is installed with the app. Another font's name may not say that it has serifs.
        return is_fancy, off_weight, "DejaVu" not in file, file

    # A variable font's weight is a range, with a space in it.
    fonts = [line.split(" /", 1) for line in os.fsdecode(listed).splitlines() if " /" in line]
    return [f"/{file}" for _, file in sorted(fonts, key=preference)]
