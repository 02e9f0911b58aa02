"""The screens that put the companion and the real table back in step."""
