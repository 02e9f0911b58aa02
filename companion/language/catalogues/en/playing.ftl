### The play screen's own controls, its menu, and Fix.

draw = { CAPITAL(verb.draw) }
play =
    .drawing = Here it comes…
    .robots-turn = My turn!
    .first-steps = { CAPITAL(verb.draw) }, move your real { $pawn }, then tap Done.
    .first-card = Play a card, tap it here, then move your real { $pawn }.
see-the-board = See the board
tap-what-you-got = Tap what you got
hint = Hint
help = Help
fix = Fix
menu = Menu
where-is-everyone = Where is everyone?
mute = Mute
    .hint =
        { $value ->
            [yes] Sound off.
           *[no] Sound on.
        }
muted = Muted
quieter = Quieter
louder = Louder
volume = Volume { $level }.

## Fix

what-needs-fixing = What needs fixing?
change-screen = Touch the wrong { $pawn }
    .hint = Touch { A($pawn) }, then where it really is.
    .detail =
        { $holding ->
            [yes] Now touch where it is
           *[no] Touch { A($pawn) }, then where it is
        }
where-is-it = Touch where it really is.
where-was-it = Touch where it was before this move.
    .detail = Where was it before this move?
whose-turn =
    { $tokens ->
        [yes] Turn, tokens
       *[no] Whose turn
    }
    .detail =
        { $theirs ->
            [yes] It's their turn
           *[no] Make it their turn
        }
tokens-of = Tokens { $player }
put-pawns-back = Put the { PLURAL($pawn) } back
    .progress = Put them back. Colour { $number } of { $count }
show-the-board = Show me the board
history = History
    .hint = Newest first. Touch a turn to play it again
    .empty = Nothing has happened yet.
turn-board = Turn it
    .hint = The board is turned.
board-differs = Match my set
    .hint = If your board is printed differently.

## Who is at the table

the-players = Players
    .hint = Tap a colour to join or leave
    .title = Tap a colour to join or leave, or its sliders for that player's own page
    .detail = Names, seats, how much is said
is-leaving = Is { $player } leaving?
stays = Keep playing
    .detail = Nothing changes
leaves = Leave the game
    .detail = You can come back later
robot-for = Who plays { $colour }?
a-person = A person
bedtime = Bedtime
    .detail = Stop, or play a last round
    .title = Bedtime! { $ahead }
good-night = Good night
