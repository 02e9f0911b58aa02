"""Playing: the play screen and its menu."""
