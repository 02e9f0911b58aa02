"""Learning: what a card does, and how to play."""
