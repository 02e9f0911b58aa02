"""Which character is on a token. It makes no difference to the game, so it is not saved."""

from zlib import crc32

from companion.rules.game import Entry, Game


def character_on(game: Game, entry: Entry) -> int | None:
    """Its place among the edition's characters. Only the players can see a real token."""
    cast = game.board_before(entry).edition.characters
    if entry.token != "character" or entry.chosen or not cast:
        return None
    # The high bits, since a checksum's low ones would follow the count too plainly.
    scrambled = crc32(f"{game.seed} character {entry.state.tokens_turned}".encode())
    return (scrambled * 2654435761 >> 16) % len(cast)
