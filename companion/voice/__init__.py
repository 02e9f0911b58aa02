"""Turns announcements into sound, and into lines on standard output."""
