### A turn, from the call to draw until the next one.

## Drawing

turn = { $player }'s turn
turn-again = { $player } goes again
not-your-turn = It's { $player }'s turn.
call-to-draw =
    { $speaker ->
        [robot] I will { verb.draw } now
       *[host] Press the button to { verb.draw }
    }
call-to-draw-real =
    { $speaker ->
        [robot] Please { verb.draw } for me
       *[host] { CAPITAL(verb.draw) }, and tap what you got
    }
shuffled = The cards are shuffled.
drew = { $player } { verb.drew } { card-name }
spun-back = { $player } spun back { spelt.number }
zooming = Time to zoom!
    .title = { $player } zooms!
thinking =
    .detail = Thinking…

## What a card allows, in a few words.

card-forward = Forward { $forward }
card-forward-or-enter = Forward { $forward } or out of Start
card-forward-or-back = Forward { $forward } or back { $back }
card-forward-or-split = Forward { $forward } or split it
card-forward-or-switch = Forward { $forward } or { $switch }
card-back = Back { $back }
card-sorry = Jump from Start and bump
card-sorry-or-forward = Jump from Start and bump or forward { $forward }
card-zoom = Any { $pawn } goes straight Home
card-again = Go again!
allows =
    .forward =
        { $first ->
           *[yes] { card-forward }
            [no] or forward { $forward }
        }
    .back =
        { $first ->
           *[yes] { card-back }
            [no] or back { $back }
        }
    .enter = or out of Start
    .split = or split it
    .switch = or { $switch }
    .burst = { card-sorry }
    .draw-again = { card-again }
    .ice = Move Ice
    .fire = Move Fire, if you like

## Choosing

ask-pawn = Which { $pawn }?
ask-second-pawn = Which { $pawn } goes { $count }?
ask-distance = How far?
ask-way = Which way?
ask-sorry =
    { $or_forward ->
        [yes] Bump, or go forward?
       *[no] Bump which one?
    }
ask-switch =
    { $or_forward ->
        [yes] { CAPITAL($switch) }, or go forward?
       *[no] { CAPITAL($switch) } with which one?
    }
can-win = You can win!
choice-new-pawn =
    { $another ->
        [yes] { $player }'s { $pawn } in Start.
       *[no] { CAPITAL(A($pawn)) } in Start.
    }
choice-pawn =
    { $another ->
        [yes] { $player }'s { ranked.pawn }.
       *[no] Your { ranked.pawn }.
    }
choice-bumps-own = Careful! That bumps your own { $pawn }.
    .detail = Bumps you!
choice-stay = Stay put
    .hint = Or stay put.
    .detail = Pass this turn
try-this = Try this!

## Entering a move on the screen's board

touch-pawn-first = Touch your { $pawn } first, then where it went.
touch-place = Now touch where it went.
    .detail = Touch where it went
aim = Is that where it went?
    .detail = Did it go here?
aim-here = It's here
nudge-back = 1 back
nudge-on = 1 on
allow-anyway = Allow it anyway
    .hint = That is for grown-ups. Hold it down.
count-yourself = Count it yourself.
    .hint = Then touch your { $pawn } on the screen.
    .detail = Move, then touch your { $pawn }
count-the-rest = Now move another { $pawn } { $count }.
    .detail = { $count } more to go
show-me = Show me
    .detail = See the answer
cannot-move = I can't move
    .detail = Check it
right-answer = Yes, that's right!
look-again = You do have a move. Look again!

## Confirming

not-there = It isn't there
no-move = No move
stay-put = Stay put
    .detail = This turn is over
confirm =
    .pass = Pass this turn
    .move =
        { $count ->
            [one] Move it on the board
           *[other] Move them on the board
        }
    .then-again = Move, then go again
    .resumed = Moved already? Tap Done
move-for-me =
    { $count ->
        [one] Please move it for me
       *[other] Please move them for me
    }
tap-done = Tap Done
then-tap-done = Then tap Done

## What has just happened

allowed = Allowed by a grown-up.
recap =
    .events = { CAPITAL($events) }!
    .place = Now { AT($place) }
    .overruled = Allowed anyway. { $outcome }
    .stayed = Stayed put
    .allowed-to-stay = Allowed to stay put
recap-zoom = Zoom!
    .detail = { $player } got one Home
recap-leave = { $player } has left
    .hint = Take the { $colour } { PLURAL($pawn) } off the board
seat-joined = { $player } joins in!
    .hint = Put the { $colour } { PLURAL($pawn) } in Start
seat-back = { $player } is back!
    .hint = Welcome back
seat-to-robot = The robot plays { $colour }
    .hint = Its level is { $level }
seat-taken-back = { $player } takes over
    .hint = The robot stops playing { $colour }
seat-renamed = Hello, { $player }!
    .hint = You are playing { $colour }
recap-bedtime = Stopped for bedtime
ahead =
    { $count ->
        [one] { $players } is ahead
       *[other] { $players } are ahead
    }
all-level = Nobody is ahead
recap-board = The board was changed
    .hint = Check that the { PLURAL($pawn) } match
recap-check = Everyone is back
    .hint = The board matches the screen
# $changes is a list of those below.
recap-correction = Put right
    .hint =
        { $count ->
            [0] Nothing moved
           *[other] { CAPITAL($changes) }
        }
changed =
    .one-pawn = { $player }'s { $pawn } is { AT($place) }
    .pawns = { amount.pawns } moved
    .tokens = the tokens are set
    .power-ups = Fire and Ice are set
    .turn = it is { $player }'s turn

## Tokens

token-none = No token
    .hint = The stack is empty
token-character = A token!
    .hint = { $player } has { amount.tokens }
token-of = The { $character } token!
token-candace = Busted by Candace!
    .hint =
        { $loses ->
            [yes] { $player } loses a token
           *[no] { $player } has no token to lose
        }
shuffle-candace =
    { $loses ->
        [yes]
            { $speaker ->
                [robot] Shuffle her and one of my tokens back into the stack
               *[host] Shuffle her and one of your tokens back into the stack
            }
       *[no] Shuffle her back into the stack
    }
return-tokens =
    { $speaker ->
        [robot] Put my tokens at the bottom of the stack.
       *[host] Put your tokens at the bottom of the stack.
    }
take-token = Take the top token from the stack.
    .title = { $player }'s token
    .detail = Take one. Who is on it?
real-token-character = A character
    .hint = Is it a character?
    .detail = Keep it
real-token-candace = Candace
    .hint = Or Candace?
    .detail = Busted!
real-token-none = None left
    .detail = The stack is empty

## Winning. There are $count $winners.

won =
    { $count ->
        [one] { $winners } wins!
       *[other] { $winners } win!
    }
    .hint = Every { $pawn } is Home
came-second = { $player } is second!
play-on = The rest play on
runners-up = { $places }
    .place =
        { $position ->
            [3] { $player } is third
           *[2] { $player } is second
        }
well-played = Well played, everyone!
robot-hello =
    { $recalls ->
       *[never-met] Hello, { $player }! I'm Beep.
        [they-won] Hello, { $player }! You beat me last time!
        [it-won] Hello, { $player }! I was lucky last time.
        [another-won] Hello, { $player }! Nice to see you again.
    }
robot-goodbye =
    { $has_won ->
        [yes] Good game! Thank you for moving for me.
       *[no] Well played! I had fun.
    }

## Putting the real pawns back, and saying where everyone is

taken-back = Taken back
played-again = Played again
put-back =
    .detail = Make the board match
    .first = First
    .tokens = Tokens
    .holdings = { $holdings }
other-board = The screen has the other board now.
player-is-back = { $player } is back. Put the { $colour } { PLURAL($pawn) } in Start first.
player-is-gone = Take the { $colour } { PLURAL($pawn) } off the board.
put-pawn =
    { $to ->
        [start] { $player }'s { $pawn } goes to Start.
        [home] { $player }'s { $pawn } goes Home.
       *[square] { $player }'s { $pawn } goes here.
    }
    .hint = It goes to { $place }.
    .title = { $player }'s { $pawn }
    .detail =
        { $to ->
            [start] To Start
            [home] To Home
           *[square] Follow the arrow
        }
put-as-shown = Put { $player }'s { PLURAL($pawn) } here.
nothing-to-move = Nothing to move
    .detail = Every { $pawn } stays where it is
pawns-of = { $player }'s { PLURAL($pawn) }
pawns-at = { amount.pawns } { AT($place) }.
tokens-held =
    { $count ->
        [0] No tokens
       *[other] { amount.tokens }
    }
