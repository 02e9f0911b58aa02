"""The "Match my set" touch editor for boards and house rules."""
