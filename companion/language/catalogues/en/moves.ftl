### A move: what it sets out to do, each step for the hand, and what came of it.
### Every message about a game has $pawn, $switch, $chance (cards or spinner) and $speaker, which
### is "robot" when the robot speaks of its own turn and otherwise "host".

move-forward = Forward { $count }
move-back = Back { $count }
move-enter = Come out
move-switch = { CAPITAL($switch) } with { $other }
move-sorry = Bump { $other }
move-zoom = Zoom Home
move-ruling = Allowed

## Steps. The value is said, and the .title is a row on the screen.

# $first is "no" for the second pawn of a split.
take-pawn =
    { $first ->
       *[yes]
            { $speaker ->
                [robot] Take my { ranked.pawn }.
               *[host] Take your { ranked.pawn }.
            }
        [no]
            { $speaker ->
                [robot] Then take my { ranked.pawn }.
               *[host] Then take your { ranked.pawn }.
            }
    }
take-pawn-from-start =
    { $first ->
       *[yes] Take { A($pawn) } from Start.
        [no] Then take { A($pawn) } from Start.
    }
take-partners-pawn =
    { $first ->
       *[yes] Take { $player }'s { ranked.pawn }.
        [no] Then take { $player }'s { ranked.pawn }.
    }
to-place = To { $place }.
step-forward = Count { $count }.
    .title = Count { $count }
    .other-pawn = Other { $pawn }: { $count }
step-back = Count back { $count }.
    .title = Count back { $count }
step-enter = Put it on the space outside Start.
    .title = Come out
step-sorry = Jump!
    .title = Jump from Start
step-switch = { move-switch }.
    .title = { move-switch }
step-switched =
    { $speaker ->
        [robot] { $player } goes where I was.
       *[host] { $player } goes where you were.
    }
step-ruling = A grown-up says it may go.
    .title = Allowed anyway
step-zoom = Zoom it straight Home!
    .title = Zoom!
step-slide = Slide to the end!
    .title = Slide
other-slides = { $player } slides to the end!
    .title = { $player } slides
step-teleport = Through the portal!
    .title = Teleport
step-token = That is a token space!
    .title = Token space!
step-home =
    { $another ->
        [yes] { $player } made it Home!
       *[no]
            { $speaker ->
                [robot] I made it Home!
               *[host] You made it Home!
            }
    }
    .title = Home!

## What a count ends on or beside. It is on that $side of it.

by-corner = { by-corner.title }.
    .title =
        { $side ->
           *[on] On the corner
            [before] Just before the corner
            [past] Just past the corner
        }
by-pawn = { by-pawn.title }.
    .title =
        { $side ->
           *[before] Right behind { $player }
            [past] Just ahead of { $player }
        }
by-own-pawn = { by-own-pawn.title }.
    .title = Next to the other one

## Bumps of $count pawns.

bump = Sorry, { $player }!
    .hint =
        { $count ->
            [one] { $colour } goes back to Start.
           *[other] { $count } { $colour } { PLURAL($pawn) } go back to Start.
        }
    .title =
        { $count ->
            [one] { $colour } goes back to Start
           *[other] { $count } { PLURAL($pawn) } go back to Start
        }
bump-own =
    { $speaker ->
        [robot]
            { $count ->
                [one] Oops! My own { $pawn } goes back to Start.
               *[other] Oops! My own { PLURAL($pawn) } go back to Start.
            }
       *[host]
            { $count ->
                [one] Oops! Your own { $pawn } goes back to Start.
               *[other] Oops! Your own { PLURAL($pawn) } go back to Start.
            }
    }
    .title = Oops, same colour!
bump-several =
    .title = Bump { $count } to Start

## What a move would lead to, and what it led to. $events is a list of these.

outcome = { $events }.
will =
    .safe = reach your Safety Zone
    .slide = slide
    .teleport = teleport
    .bump = bump { $player }
    .switched = change places with { $player }
    .token = get a token
    .home = get Home
did =
    .safe = reached safety
    .slide = slid
    .teleport = teleported
    .bump = bumped { $player }
    .bump-own = bumped their own { $pawn }
    .switched = changed places with { $player }
    .token = reached a token space
    .home = got Home

## Why a hint is worth taking.

tip-stay = Staying put keeps your place.
tip-win = This gets your last { $pawn } Home!
tip-home = This gets { A($pawn) } Home.
tip-safe = This gets you into your Safety Zone.
tip-bump = This bumps { $player } back to Start.
tip-short-cut = Going backward is a short cut Home!
tip-token = This earns you a token.
tip-portal = This takes you through the portal.
tip-slide = This lands you on a slide.
tip-out = This gets { A($pawn) } out of Start.
tip-closer = This gets you { amount.spaces } closer to Home.
tip-least-harm = This does you the least harm.
