### The opening screen, and setting up a game. A page's .hint is said after its title.

which-edition = Which Sorry! do you have?
    .hint = Pick the one that is on your table
another-box = Another box
    .detail = We have a different one too
welcome = Welcome back!
sleep-well = Good night! Sleep well.
same-again = Play again? How long have you got?
    .detail = { $players }. { $edition }
was-it-packed = Was the board packed away?
still-out = It's still out
    .detail = Everything is where we left it
packed-away = It was packed away
    .detail = I show you where everything goes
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
    .detail = Just you and Beep
who-plays-the-robot = Who is playing the robot?
    .hint = Tap your name, or a colour
robot-colour = The robot is { $colour }.
does-it-match = Does your board match?
    .detail = For a grown-up: we had to guess how this one is printed
check-my-board = Check my board
    .detail = A few pictures, about three minutes
just-play = Just play
    .detail = You can change it later, under Ways to play
whose-colour = What colour is { $character }?
    .hint = Look at the stands in your box. You only do this once

## The players

who-is-playing = Who is playing?
    .hint = Tap your name, or a colour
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
who-is = Who is { $colour }?
new-name = New name
your-name = What is your name?
joins = { $player } is playing!
plays-colour = { $player } plays { $colour }!
sits-out = { $player } is not playing.
table-is-full = Only four can play.
seat-ways = How { $colour } plays
goes-first = { $player } starts
change-players = Change players
who-starts = Who starts?

know-the-game = Do you know how to play?
if-not-the-hat = If not, tap the hat.
teach-us = Teach us
    .detail = I explain, and count with you
some-do = Some of us
    .detail = Pick who is learning
we-know-it = We know it
    .detail = Less talk. The next press confirms a move
who-is-learning = Who is learning?
is-learning = { $player }
    .hint = I teach { $player }.
how-long = How long have you got?
    .detail =
        { $measured ->
            [yes] About this long, at your own pace
           *[no] A first guess. I will learn your pace
        }
minutes = { $number } minutes
    .detail =
        { $length ->
            [short] A short game
            [medium] A medium game
           *[full] The whole game
        }

## Ways to play. Each .hint says what turning it on does.

ways-to-play = Ways to play
    .detail = Real pieces, house rules
real-cards =
    { $chance ->
        [spinner] Real spinner
       *[cards] Real cards
    }
    .hint = You { verb.draw }, and tap what came up.
real-tokens = Real tokens
    .hint = You take one, and tap who it is.
house-rules = House rules
    .hint = The way that your family plays.
    .detail = Touch a rule to change it

## Get ready

get-ready = Get ready
unfinished =
    .detail = The unfinished game waits under All games
shuffle =
    { $pieces ->
       *[cards] Put the cards face down.
        [tokens] Put the tokens face down.
        [cards-tokens] Put the cards and tokens face down.
    }
not-needed =
    { $pieces ->
       *[cards] You won't need the cards.
        [spinner] You won't need the spinner.
        [tokens] You won't need the tokens.
        [cards-tokens] You won't need the cards or the tokens.
        [spinner-tokens] You won't need the spinner or the tokens.
    }
robots-pawns = The robot is { $colours }, and you move its { PLURAL($pawn) }.
already-playing = Already playing
lets-play = Let's play!
