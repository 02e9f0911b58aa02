"""Decides how much is said, and reacts to the game. Pure: the same log gives the same words."""
