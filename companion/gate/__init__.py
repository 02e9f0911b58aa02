"""The one way in for buttons, touches and keys. It gives out only commands that were meant."""
