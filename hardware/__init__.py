"""Drivers for the button, box, panel, display and sound card. They know nothing of the game."""
