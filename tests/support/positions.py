"""Short ways to write down a position."""

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.rules.board import Board
from companion.rules.game import Entry, Game
from companion.rules.moves import Decision
from companion.rules.position import Pawn
from companion.rules.power_ups import PowerUps
from companion.rules.seats import Seat, Setup
from companion.table import chance

CAST = {"red": "Phineas", "blue": "Ferb", "yellow": "Agent P", "green": "Dr. Doofenshmirtz"}

PF = "phineas-ferb"
CROWD = {"blue": [2, 17, 26, 33], "yellow": [11, 38, 41, 47], "green": [21, 50, 55, 58]}
NAMES = {"red": "Maya", "blue": "Sam"}
ANIMAL_OF = {"Maya": "cat", "Sam": "dog", "Grandpa Joe": "owl"}


def edition_of(edition):
    return built_in(edition) if isinstance(edition, str) else edition


def padded(edition, pawns):
    """Pawns that are not mentioned are in Start."""
    count = edition_of(edition).pawns
    return {
        colour: (*places, *["start"] * (count - len(places))) for colour, places in pawns.items()
    }


def decision(edition, face, **pawns):
    pawns.setdefault("blue", [])
    return Decision.alone(Board(edition_of(edition)), padded(edition, pawns), face, "red")


def game_at(
    edition,
    face=None,
    *,
    names=None,
    state=None,
    token=None,
    drawn=True,
    ways=(),
    id="staged",
    robots=None,
    talk="teach",
    ice=None,
    fire=None,
    length="full",
    helped=None,
    **pawns,
):
    """A game on Red's turn whose next face, and next token, are the ones given.

    `ice` and `fire` are each a colour and a pawn's number. `helped` gives colours their hands.
    """
    edition = edition_of(edition)
    pawns = padded(edition, {"red": [], "blue": [], **pawns})
    cast = CAST if edition.characters else {}
    alone = "counts_alone" in ways
    seats = tuple(
        Seat(c, (names or {}).get(c, ""), cast.get(c, ""), (robots or {}).get(c), talk=talk)
        for c in pawns
    )
    seats = tuple(
        replace(
            seat,
            counts_alone=alone,
            quick="quick" in ways,
            helped=seat.colour in (helped or {}),
            hand=(helped or {}).get(seat.colour, "usual"),
            animal=ANIMAL_OF.get(seat.name),
        )
        for seat in seats
    )
    setup = Setup(seats, "red", "real_cards" in ways, "real_tokens" in ways)
    setup = replace(
        setup,
        teams="teams" in ways,
        power_ups="power_ups" in ways or bool(ice or fire),
        for_points="points" in ways,
        just_deal="just_deal" in ways,
        length=length,
    )
    game = Game.new("staged", "", setup, edition)
    held = setup.power_ups and PowerUps(*(pawn and Pawn(*pawn) for pawn in (ice, fire)))
    opening = replace(game.state, pawns=pawns, power_ups=held or None, **(state or {}))
    game = Game(id, "", game.setup, [Entry("start", opening, edition=edition)])
    for seed in range(100_000):
        game.seed = str(seed)
        if face in (None, chance.next_face(game)) and (
            not token or token == chance.next_token(game)
        ):
            break
    if face and drawn:
        game.draw(face)
    return game
