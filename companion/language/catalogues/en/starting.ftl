### The opening screen, and setting up a game. A page's .hint is said after its title.

welcome = Welcome back! Carry on?
    .title = Sorry Companion
    .detail = Welcome back!
which-edition = Which Sorry! do you have?
    .hint = Pick the one that is on your table
# What is in the box: a list of those below.
contents =
    .all = { CAPITAL($parts) }
    .spinner = a spinner
    .cards = cards
    .portals = portals
    .tokens = tokens
    .power-ups = two power-ups
    .pawns = { amount.pawns } each
play-the-robot = Play the robot
    .hint = Pick the board that is on your table
    .detail = Just you and me
pick-colour-and-level = Pick your colour, and how clever it is
robot-colour = The robot is { $colour }.
head-start = One { $pawn } starts out
    .hint = Makes for a quicker start.
does-it-match = Does your board match?
    .hint = We had to guess how this one is printed
check-my-board = Check my board
    .detail = A few pictures, about three minutes
just-play = Just play
    .detail = You can change it later, under Fix
whose-colour = What colour is { $character }?
    .hint = Look at the stands in your box. You only do this once

## The players

who-is-playing = Who is playing?
    .hint = Tap two, three or four colours
seat = { $colour }
    .detail =
        { $kind ->
           *[person] is playing
            [character] plays { $colour }
            [robot] is the robot
            [left] Tap to come back
            [empty] Tap to join
        }
seat-robot = Robot { $colour }
seat-level = Level { $colour }
seat-name = Name { $colour }
    .detail = Name
characters = Characters
who-is = Who is { $colour }?
rematch = Play again?
    .hint =
        { $unfinished ->
            [yes] Pick who starts. This game waits under All games
           *[no] Pick who starts
        }
goes-first = Goes first
change-players = Change players
who-starts = Who starts?

know-the-game = Do you know how to play?
teach-us = Teach us
    .detail = I explain, and count with you
we-know-it = We know it
    .detail = Less talk. The next press confirms a move

## Ways to play. Each .hint says what turning it on does.

ways-to-play = Ways to play
    .detail = Real pieces, counting
real-cards =
    { $chance ->
        [spinner] Real spinner
       *[cards] Real cards
    }
    .hint = You { verb.draw }, and tap what came up.
quick-game = Quick mode
    .hint = The next press confirms the move too.
real-tokens = Real tokens
    .hint = You take one, and tap who it is.
counts-alone = Count it yourself: { $colour }
    .hint = { $player } works out each move.

## Get ready. Only each .hint is said.

get-ready = Get ready
    .detail = Our picture of this board is a best guess
set-out = Set out the board
    .hint =
        { $head_start ->
            [yes] One { $pawn } each goes outside Start, the rest in it.
           *[no] Put { amount.pawns } in each player's Start.
        }
shuffle = Shuffle
    .hint =
        { $pieces ->
           *[cards] Put the cards face down.
            [tokens] Put the tokens face down.
            [cards-tokens] Put the cards and tokens face down.
        }
not-needed = Not needed
    .hint =
        { $pieces ->
           *[cards] You won't need the cards.
            [spinner] You won't need the spinner.
            [tokens] You won't need the tokens.
            [cards-tokens] You won't need the cards or the tokens.
            [spinner-tokens] You won't need the spinner or the tokens.
        }
robots-pawns = The robot
    .hint = The robot is { $colours }, and you move its { PLURAL($pawn) }.
first-turn = First turn
    .hint = { $player } { verb.draws } first.
button-in-reach = Button in reach
    .hint = { $player } goes first.
already-playing = Already playing
lets-play = Let's play!
