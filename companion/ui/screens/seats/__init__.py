"""Who has which colour, before a game and during one."""
