"""Picks the message for each thing that can be said about a game. Pure."""
