"""Drivers for the button, the button box and the speaker. They know nothing of the game."""
