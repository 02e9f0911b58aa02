"""The tour's visits to winners, saved games and the sticker book."""

from itertools import islice

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.notes import Notes
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from tests.support.games import playing_out
from tests.support.positions import ANIMAL_OF, CROWD, NAMES, PF, game_at


def winning(family):
    red = ["home", "home", "home", "safe5"]
    family.sit_down_to(game_at(PF, "1", red=red, **{**CROWD, "green": ["home", "home", 5, 9]}))
    family.tap("Done", then_wait=3.2)
    yield "winner"
    yellow = {"yellow": red, "state": {"turn": "yellow"}}
    family.sit_down_to(game_at("classic", "1", id="yellow", **yellow))
    family.tap("Done", then_wait=3.2)
    yield "yellow-wins"


def afterwards(family):
    seats = [
        Seat(colour, name, person_id=name, animal=ANIMAL_OF[name])
        for colour, name in {**NAMES, "green": "Grandpa Joe"}.items()
    ]
    setup = Setup((*seats[:2], Seat("yellow", level="easy"), seats[2]), "red")
    game = Game.new("finished", "4", setup, built_in("classic"))
    list(playing_out(game))
    family.save(game).switch_on()
    yield "after-a-game"
    family.tap("All games")
    family.choose(0)
    yield "story"
    family.tap("Delete")
    yield "delete"


def the_ceremony(family):
    seats = (
        Seat("red", "Maya", person_id="maya", animal="cat"),
        Seat("blue", "Sam", person_id="sam", animal="dog"),
        Seat("yellow", level="easy"),
        Seat("green", "Grandpa Joe", person_id="joe", animal="owl"),
    )
    game = Game.new("finished", "4", Setup(seats, "red"), built_in("classic"))
    list(playing_out(game))
    game.undo()
    family.sit_down_to(game)
    while family.stage is not Stage.WON:
        family.key("space", then_wait=1.5)
        family.key("enter", then_wait=1.5)
    family.wait(2)
    yield "ceremony-begins"
    page, seen = family.page, []
    while not page.is_over:
        family.wait(0.5)
        if page.play and page.play not in seen:
            seen.append(page.play)
            family.wait(1.5)
            yield f"moment-{len(seen)}"
    family.wait(8)
    yield "ceremony-ends"
    family.tap("Stickers")
    yield "sticker-book"
    family.tap("person:maya")
    yield "animals"


def the_people(family):
    for number, names in enumerate((("Maya", "Sam"), ("Anm", "Grandpa Joe"), ("Sam", "Zoë"))):
        seats = [
            Seat(c, name, person_id=f"{name}{number}", animal=ANIMAL_OF.get(name, "duck"))
            for c, name in zip(("red", "blue"), names, strict=True)
        ]
        setup, day = Setup(tuple(seats), "red"), ("2026-09-30", "", "2026-02-01")[number]
        game = Game.new(f"game-{number}", str(number), setup, built_in("travel"))
        game.notes = Notes(played_on=day, timed_cards=400 * number, timed_seconds=1500)
        list(islice(playing_out(game, number), None if number else 40))
        family.save(game)
    family.switch_on().tap("All games")
    yield "saved-games"
    anm, robot = Seat("red", "Anm", person_id="Anm1"), Seat("green", level="easy")
    for number, rival in enumerate((robot, Seat("blue", "Sam", person_id="Sam2"), robot)):
        game = Game.new(
            f"more-{number}", str(number), Setup((anm, rival), "red"), built_in("travel")
        )
        list(playing_out(game))
        family.save(game)
    family.switch_on().tap("All games")
    family.tap("Stickers")
    yield "people"
    family.tap("Records")
    yield "person"
    family.tap("Forget")
    yield "forget"
    family.tap("Cancel", "Join")
    yield "join"
    family.tap("person:Maya0")
    yield "same-person"


VISITS = [winning, afterwards, the_ceremony, the_people]
