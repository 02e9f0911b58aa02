"""Connects the buttons, lamps and box to the table, and checks that they work."""
