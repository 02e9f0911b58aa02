"""The rules of the game, driven by an edition. Pure: no I/O and no dice."""
