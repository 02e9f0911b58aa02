"""Drivers for the button, box, touch panel, display and sound card. They know nothing of the game."""
