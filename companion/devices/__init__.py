"""Turns the events of the table into voice, lamps and printed lines."""
