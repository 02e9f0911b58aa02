"""Messages, and the catalogues that put them into a language. It knows nothing of the game."""
