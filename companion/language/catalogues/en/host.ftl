### What the host says when it is not asked for the whole story. A family hears these hundreds of
### times, so keep each to five words or fewer, unless it is an explanation that is given only twice.

spelt =
    .number =
        { $number ->
            [1] one
            [2] two
            [3] three
            [4] four
            [5] five
            [6] six
            [7] seven
            [8] eight
            [9] nine
            [10] ten
            [11] eleven
            [12] twelve
            [sorry] Sorry
           *[other] { $number }
        }

## Calls

call-player =
    { $speaker ->
        [robot] My turn!
       *[host] { $player }!
    }
call-again =
    { $speaker ->
        [robot] Me again!
       *[host] Go again!
    }
call-card = { CAPITAL(spelt.number) }!
call-back = Back { spelt.number }!
call-switch = { CAPITAL($switch) } with { $other }!
call-jump = Jump from Start!
call-out =
    { $speaker ->
        [robot] Out I come!
       *[host] Out you come!
    }
call-stay = Staying put.
call-token = Take a token!
count-aloud = { CAPITAL(spelt.number) }.
one-step =
    { $back ->
        [yes] One step back.
       *[no] One step.
    }
other-pawn = Other { $pawn }!
this-one =
    { $first ->
        [yes] This one?
       *[no] Or this one?
    }
careful = Careful!
warn-own-bump =
    { $count ->
        [one] There's a move that bumps your own { $pawn }.
       *[other] Some moves bump your own { $pawn }.
    }
is-it-there = There?
tokens-so-far = That's { spelt.number }.
lose-token = One token goes back.

## What to do next

tap-the-tick = Now tap the green tick.
tap-a-picture = Tap the one you want.
tap-if-there = Is the real one there? Tap the green square.
moved-yet = Have you moved it yet? Tap the green tick when it's there.
only-a-picture = That's only a picture. Move the real { $pawn } there.
only-back = No { $pawn } can go ten.
touch-your-pawn = Touch the { $pawn } you moved.
move-real =
    { $count ->
        [one] Move the real { $pawn } on your board.
       *[other] Move the real { PLURAL($pawn) } on your board.
    }
explain-enter = Put { A($pawn) } just outside Start.
explain-slide = Slide to the end.
explain-teleport = Come out across the board.
explain-bump = { $colour } goes back to Start.

## Cries and reactions. The six $wording variants of each are used in turn. Each has to be true
## whenever its comment is, and none may gloat.

cry-slide =
    { $wording ->
       *[1] Wheee!
        [2] Down the slide!
        [3] Whoosh!
        [4] What a slide!
        [5] Slippery!
        [6] Slide away!
    }
cry-portal =
    { $wording ->
       *[1] Through the portal!
        [2] Zap!
        [3] Teleport!
        [4] Into the portal!
        [5] Poof!
        [6] Across the board!
    }
# $player is bumped.
cry-bump =
    { $wording ->
       *[1] Sorry, { $player }!
        [2] Look out, { $player }!
        [3] Bump! Sorry, { $player }!
        [4] Back you go, { $player }!
        [5] Oh no, { $player }!
        [6] Excuse me, { $player }!
    }
cry-own-bump =
    { $wording ->
       *[1] Oops! Same colour!
        [2] Ouch! An own bump!
        [3] Whoops! Own { $pawn } bumped!
        [4] Uh-oh! Same colour!
        [5] Oh dear! An own bump!
        [6] Bump! Same colour!
    }
cry-home =
    { $wording ->
       *[1] Home!
        [2] Home at last!
        [3] Safely Home!
        [4] Welcome Home!
        [5] In it goes!
        [6] Home sweet Home!
    }
cry-no-move =
    { $wording ->
       *[1] No move.
        [2] Not this time.
        [3] Can't go.
        [4] No luck.
        [5] Stuck.
        [6] Nothing moves.
    }
# $character is on the token.
cry-token-character =
    { $wording ->
       *[1] The { $character } token!
        [2] It's the { $character } token!
        [3] A token with { $character }!
        [4] Token! It shows { $character }.
        [5] Here's the { $character } token!
        [6] One { $character } token!
    }
cry-right =
    { $wording ->
       *[1] Yes, that's right!
        [2] Well counted!
        [3] Exactly!
        [4] You got it!
        [5] Spot on!
        [6] That's it!
    }
# A pawn leaves Start after three or more cards with no move.
cry-out-at-last =
    { $wording ->
       *[1] Out at last!
        [2] Finally!
        [3] Worth the wait!
        [4] The wait is over!
        [5] On the move at last!
        [6] Free at last!
    }
# The pawn of $player that is bumped was four steps or fewer from its Safety Zone.
cry-near-miss =
    { $wording ->
       *[1] So close to safety!
        [2] It was nearly safe!
        [3] And almost there, too!
        [4] Just short of safety!
        [5] Oh, so near!
        [6] Only steps from safety!
    }
# The player bumps whoever last bumped them.
cry-payback =
    { $wording ->
       *[1] That's payback!
        [2] Tit for tat!
        [3] Bumped right back!
        [4] The tables turn!
        [5] A bump for a bump!
        [6] What goes around comes around!
    }
cry-double-bump =
    { $wording ->
       *[1] A double bump!
        [2] Two at once!
        [3] Two in one go!
        [4] Double trouble!
        [5] That's two of them!
        [6] Two for one!
    }
cry-new-leader =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] I take the lead!
                [2] I'm in front!
                [3] Look, I'm ahead!
                [4] A new leader!
                [5] I'm leading now!
                [6] Catch me if you can!
            }
       *[host]
            { $wording ->
               *[1] { $player } takes the lead!
                [2] { $player } is in front!
                [3] { $player } pulls ahead!
                [4] A new leader!
                [5] Now { $player } leads!
                [6] Here comes { $player }!
            }
    }
# The player needs one more pawn Home.
cry-one-to-win =
    { $wording ->
       *[1] One more to win!
        [2] Just one to go!
        [3] Only one left!
        [4] One { $pawn } from winning!
        [5] One more will do it!
        [6] Nearly there!
    }
# Four or eight cards in a row with no move.
cry-bad-luck =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] Poor me!
                [2] Not again!
                [3] My luck must change!
                [4] Oh, bother!
                [5] I'm still waiting!
                [6] Grumble, grumble.
            }
       *[host]
            { $wording ->
               *[1] Hang in there, { $player }!
                [2] What rotten luck!
                [3] Don't give up, { $player }!
                [4] Not again!
                [5] Better luck next time!
                [6] Chin up, { $player }!
            }
    }
