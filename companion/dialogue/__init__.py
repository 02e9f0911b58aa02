"""What to ask next, and the words for it. Pure: no I/O and no dice."""
