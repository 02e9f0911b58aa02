"""Everything on disk: games, settings and edition files."""
