"""The game in progress: orders the inputs, saves, then tells its listeners."""
