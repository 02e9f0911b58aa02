"""Starting: the opening screen, and setting up a game."""
