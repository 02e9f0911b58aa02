"""Finds what two copies of the games still hold, and writes them afresh."""
