### House rules, and what can be wrong with an edition.

## Each .hint says what the rule's $value means.

rule-one_pawn_starts_out = At the start
    .hint =
        { $value ->
           *[no] Every { $pawn } begins in Start.
            [yes] One { $pawn } each begins outside Start.
        }
rule-leave_start = Leaving Start
    .hint =
        { $value ->
           *[one-or-two] Only a 1 or a 2 gets { A($pawn) } out.
            [any-forward] Any forward count gets { A($pawn) } out.
        }
rule-exact_home = Getting Home
    .hint =
        { $value ->
           *[yes] Home takes an exact count.
            [no] Any count that reaches Home will do.
        }
rule-own_pawn = Landing on your own { $pawn }
    .hint =
        { $value ->
           *[refused] It is not allowed.
            [bumped] On the track, you bump it back to Start.
        }
rule-who_slides = Slides
    .hint =
        { $value ->
           *[other-colours] You slide on every colour but your own.
            [own-colour] You slide on your own colour only.
            [every-colour] You slide on every colour.
        }
rule-switched_pawn_slides = A switched opponent
    .hint =
        { $value ->
           *[no] It stays where it is put.
            [yes] It slides if it is put on a slide.
        }
rule-must_switch = An 11 that can't go forward
    .hint =
        { $value ->
           *[no] You may switch or pass.
            [yes] You must switch if you can.
        }
rule-sorry_may_go_four = Sorry!
    .hint =
        { $value ->
           *[no] It only bumps, from Start.
            [yes] It bumps, or goes forward 4 instead.
        }
rule-two_goes_again = A 2
    .hint =
        { $value ->
           *[yes] You go again.
            [no] You do not go again.
        }
rule-unplayed_two_goes_again = A 2 with no move
    .hint =
        { $value ->
           *[yes] It counts like any other 2.
            [no] Your turn is over.
        }
rule-play_on = After the winner
    .hint =
        { $value ->
           *[no] The game is over.
            [yes] The others play on for second place.
        }
rule-first_player = Who starts
    .hint =
        { $value ->
           *[chosen] Anyone may go first.
            [youngest] The youngest player goes first.
            [biggest-fan] The biggest fan goes first.
        }

## The value is for someone at the touch editor. The .detail is for someone editing the file, and
## names its keys, which are never translated.

bad-schema = This edition is for another version of Sorry Companion.
    .detail = schema: expected 1 to { $wanted }, found { $found }
bad-sides = The board needs one side of each colour.
    .detail = sides: expected one side for each of { $wanted }, found { $found }
bad-file-name = The edition's name can't begin with a dot or have a slash in it.
    .detail = name: expected one that a file can have, found { $found }
bad-same-colours = Two colours are both called { $name }.
    .detail = sides.name: expected a different name for each side, found { $found } twice
bad-cast-size = There must be four characters, or none.
    .detail = characters: expected four names or none, found { $found }
bad-same-characters = Two characters are both called { $name }.
    .detail = characters: expected four different names, found { $found } twice
bad-character = { $colour }'s character is not in this set.
    .detail =
        { $count ->
            [0] { $key }: expected none, as there are no characters, found { $found }
           *[other] { $key }: expected one of { $wanted }, found { $found }
        }
bad-no-character = { $colour } needs a character too.
    .detail = { $key }: expected a character on all four sides or on none
bad-shared-character = { $name } can't have two colours.
    .detail = sides.character: expected a different one on each side, found { $found } twice
bad-no-faces = There is nothing to draw or spin.
    .detail = chance.faces: expected at least one face
bad-wedges = A spinner can have { $most } wedges at most.
    .detail = chance.faces: expected at most { $most } wedges on a spinner, found { $found }
bad-shared-exit = { $colour }'s Start and Safety Zone can't share a square.
    .detail = { $key }: expected a different square from start_exit, found { $found } for both
bad-shared-token-space = Two of { $colour }'s token spaces are on one square.
    .detail = { $key }: expected each square once, found { $found } twice
bad-slide-count = A side can have { $most } slides at most.
    .detail = { $key }: expected at most { $most } slides, found { $found }
bad-slide-colours = One of { $colour }'s slides shows a colour twice.
    .detail = { $key }: expected each colour once, found { $found }
bad-overlap = Two of { $colour }'s slides overlap.
    .detail = { $key }: expected slides that do not overlap, found { $start } to { $end } and { $next_start } to { $next_end }
bad-portal = { $colour }'s portal must be at the end of a slide.
    .detail = { $key }: expected the end of a slide, found { $found }
bad-lone-portal = { $colour }'s portal needs one opposite it, on { $other }'s side.
    .detail = { $key }: expected a portal, because the opposite side, { $side }, has one
bad-no-one-or-two = Nobody can leave Start without a 1 or a 2.
    .detail = chance.faces: expected a 1 or a 2; without one there is no way out of Start
bad-no-forward = Nobody can leave Start without a forward move.
    .detail = chance.faces: expected a forward move; without one there is no way out of Start
bad-dead-end = { $colour } could never get Home from { $place }.
    .detail = chance.faces: expected faces that can bring every pawn Home; a { $side } pawn cannot reach Home from { $place }
bad-backward = With so many 4s, the pawns would go backward more than forward.
    .detail = chance.faces: expected faces that add up to more steps forward than back
bad-number =
    { $what ->
       *[pawns] Each player needs { $least } to { $most } pawns.
        [faces] There can be { $least } to { $most } of each face.
        [tokens] There can be { $least } to { $most } tokens.
        [candace] There can be { $least } to { $most } Candace tokens.
        [zoom] A trip Home can cost { $least } to { $most } tokens.
        [squares] { $colour }'s side needs { $least } to { $most } squares.
        [exit] { $colour }'s Start must be between the corners of its side.
        [entry] { $colour }'s Safety Zone must be between the corners of its side.
        [zone] { $colour }'s Safety Zone needs { $least } to { $most } squares.
        [token-space] One of { $colour }'s token spaces is off its side.
        [slide] { $colour }'s slides must run clockwise and end before the next corner.
    }
    .detail = { $key }: expected { $least } to { $most }, found { $found }
bad-blank = { bad-text.what } can't be blank.
    .detail = { $key }: expected some text, found none
bad-length = { bad-text.what } can have { $most } letters at most.
    .detail = { $key }: expected at most { $most } characters, found { $found }
bad-text = { bad-text.what } has something in it that can't be shown.
    .detail = { $key }: expected no control characters, found { $found }
    .what =
        { $what ->
           *[name] The edition's name
            [title] The edition's title
            [pawn] The word for a pawn
            [switch] The word for a switch
            [colour] A colour's name
            [character] A character's name
        }
bad-file = That edition's file has a mistake.
no-such-edition = There is no edition of that name.
    .detail = { $name }: no such edition; expected { $wanted } or the path of an edition file
