"""The saved games and the people who played them, kept twice in SQLite."""
