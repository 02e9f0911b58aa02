"""Looking back: the winner, the story of a game, and all saved games."""
