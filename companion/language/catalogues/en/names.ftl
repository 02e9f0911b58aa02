### What people, pieces and places are called. Give any of them a .gender, a .plural or another
### form, and read it in a sentence with GENDER($pawn), PLURAL($pawn) and so on.

## An edition's words, where the family has not put in their own.

colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
edition-classic = Classic
edition-travel = Travel
edition-phineas-ferb = Phineas & Ferb
edition-fire-and-ice = Fire & Ice
edition-copy =
    { $number ->
        [1] My { $original }
       *[other] My { $original } { $number }
    }
character-phineas = Phineas
character-ferb = Ferb
character-agent-p = Agent P
character-doofenshmirtz = Dr. Doofenshmirtz
-word-pawn = pawn
    .plural = pawns
-word-mover = mover
    .plural = movers
-word-switch = switch
-word-swap = swap

## The family's own words, and what the voice says for those that have no recording.

own-words = { $text }
own-colour = { $text }
-own-pawn = { $text }
    .plural = { $plural }
    .a = { $a }
-own-switch = { $text }
    .a = { $a }
some-character = character
the-same = the same
edition-own = Your own edition
some-name = Name { $number }

## Players

robot = Beep
# Offered as names, with one tap.
relative-mom = Mom
relative-dad = Dad
relative-grandma = Grandma
relative-grandpa = Grandpa
animal-cat = Cat
animal-dog = Dog
animal-owl = Owl
animal-lion = Lion
animal-frog = Frog
animal-duck = Duck
animal-mouse = Mouse
animal-pig = Pig
# A player whose name is also another player's, or another colour's.
namesake = { $colour } { $name }
level-gentle = Gentle
level-random = Random
level-easy = Easy
level-normal = Normal
level-expert = Expert

## Cards. $face is a number, "sorry", "zoom" or a power-up's step.

card-name =
    { $face ->
        [sorry] Sorry!
        [zoom] a zoom
        [ice] Ice
        [fire] Fire
        [dash] a dash
        [bonus] the Fire bonus
       *[other] { $face }
    }
    .a =
        { $face ->
            [sorry] Sorry!
            [zoom] a zoom
            [8] an 8
            [11] an 11
           *[other] a { $face }
        }
# What is printed on the board and on the cards.
printed =
    .start = Start
    .home = Home
    .sorry = Sorry!

## Places. Each can follow "to", and its .at says that a pawn stands there.

-place-start = Start
    .at = in Start
-place-home = Home
    .at = in Home
-place-safe = safe space { $number }
    .at = on safe space { $number }
-place-exit = the space outside { $colour }'s Start
    .at = just outside { $colour }'s Start
-place-on-slide =
    { $space ->
        [1] the first space of { $landmark }
        [last] the last space of { $landmark }
       *[other] space { $space } of { $landmark }
    }
    .at =
        { $space ->
            [1] on the first space of { $landmark }
            [last] on the last space of { $landmark }
           *[other] on space { $space } of { $landmark }
        }
-place-on = { $landmark }
    .at = on { $landmark }
-place-past =
    { $slide ->
        [yes] { $count } past the end of { $landmark }
       *[no] { $count } past { $landmark }
    }
-place-before = { $count } before { $landmark }
-landmark =
    { $kind ->
        [start] { $colour }'s Start
        [portal] { $colour }'s portal
        [slide] { $colour }'s slide
        [short-slide] { $colour }'s short slide
        [long-slide] { $colour }'s long slide
        [slide-1] { $colour }'s first slide
        [slide-2] { $colour }'s second slide
        [slide-3] { $colour }'s third slide
        [slide-4] { $colour }'s fourth slide
       *[corner] the corner before { $colour }'s Start
    }
# A slide that shows several colours is nobody's, so it goes by its side.
-shared-slide =
    { $kind ->
       *[slide] the slide on { $colour }'s side
        [short-slide] the short slide on { $colour }'s side
        [long-slide] the long slide on { $colour }'s side
        [slide-1] the first slide on { $colour }'s side
        [slide-2] the second slide on { $colour }'s side
        [slide-3] the third slide on { $colour }'s side
        [slide-4] the fourth slide on { $colour }'s side
    }
place = { CAPITAL($place) }
whereabouts = { CAPITAL(AT($place)) }
