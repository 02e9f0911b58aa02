"""Trains the expert's network."""
