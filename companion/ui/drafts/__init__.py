"""What a screen has been told so far, before it sends a command."""
