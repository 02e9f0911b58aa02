"""The screens around a game: set-up, menus and the winner."""
