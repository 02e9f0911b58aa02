### Fire and Ice. $power is "ice" or "fire".

power-up =
    { $power ->
        [ice] Ice
       *[fire] Fire
    }
    .move-it = Move the real { power-up }
power-up-on = { power-up } is on { $player }'s { $pawn }, { AT($place) }
power-up-in-the-middle = { power-up } is in the middle
cannot-hold =
    { $power ->
        [ice] Ice only goes on { A($pawn) } on the track.
       *[fire] Fire only goes on { A($pawn) } on the track or in its Safety Zone.
    }
carry-power-up = Touch the { $pawn } that has { power-up }, or the middle.
    .detail = Touch its { $pawn }, or the middle

## Set-up

with-power-ups = Play with Fire and Ice?
power-ups-on = With Fire and Ice
    .detail = Freeze { A($pawn) }, or dash ahead
power-ups-off = Without them
    .detail = Simpler, for a first game
set-out-power-ups = Put Fire and Ice in the middle.
box-has-power-ups = Fire and Ice
    .hint = The box has them. They are offered before each game.

## Placing one

card-ice = Ice freezes someone else's { $pawn }
card-fire = Fire speeds up { A($pawn) } of yours
ask-ice = Where does Ice go?
ask-fire = Where does Fire go?
move-ice = Ice on it
move-fire = Fire on it
move-thaw = To the middle
    .hint = Or put Ice in the middle.
    .detail = Nobody is frozen
leave-it = Leave it
    .hint = Or leave it where it is.
    .detail = { power-up } stays where it is
stays-where-it-is = { leave-it.detail }.
step-ice = Put Ice on { $player }'s { $pawn }.
    .title = Ice on { $player }
step-fire = Put Fire on { $player }'s { $pawn }.
    .title = Fire on { $player }
step-thaw = Put Ice in the middle.
    .title = Ice to the middle
power-ice = Ice on { $player }! Brrr!
power-fire =
    { $another ->
        [yes] Fire for { $player }!
       *[no] Fire on!
    }
power-thaw = Ice goes to the middle.
fire-goes-out = Fire goes back to the middle.
    .title = Fire to the middle
recap-placing =
    { $moved ->
        [yes] { $player } moved { power-up }
       *[no] { $player } left { power-up } alone
    }
tip-ice = This freezes { $player }'s { $pawn }.
tip-thaw = Freezing { A($pawn) } would only keep it safe.
tip-fire = Fire can bring a second { $pawn } Home.
tip-leave-it = It does most good where it is.
tip-bonus = This gets Fire Home, and another { $pawn } with it!
reason-iced = That { $pawn } has Ice on it, so it can't move.
reason-ice-in-the-way = { $other }'s { $pawn } has Ice on it, so nothing can touch it.
reason-ice-ends-the-slide = That slide ends on the { $pawn } with Ice.
reason-ice-needs-opponent = Ice has to move to another opponent's { $pawn } on the track.
reason-fire-needs-own = Fire moves to another { $pawn } of yours that is out of Start and not Home.

## The dash

card-dash = Fire runs to the next corner
offer-dash = Fire can dash first. Tap the flame, or just { verb.draw }.
call-dash = Dash, or { verb.draw }.
call-now-draw = Now { verb.draw }.
dashing = Time to dash!
    .title = { $player } dashes!
move-dash = Dash
step-dash = Dash to the corner!
    .title = Dash
power-dash = { step-dash }
recap-dash = { $player } dashed

## The bonus

card-bonus = One more { $pawn } goes Home
fire-bonus = Fire bonus! One more goes Home!
    .title = Fire bonus!
move-bonus = Go Home
step-bonus = Take it straight Home!
    .title = Fire bonus!
recap-bonus = Fire bonus!
    .detail = { $player } got another Home

## Help and lessons

help-ice = First move Ice to someone else's { $pawn } on the track, or to the middle.
help-fire = First, if you like, put Fire on { A($pawn) } of yours.
help-dash = Before you { verb.draw }, the { $pawn } with Fire may run to the next corner.
help-bonus = Fire got Home, so one more of your { PLURAL($pawn) } goes Home. Not one with Ice!
lesson-ice = With a 1, first put Ice on someone else's { $pawn }. It can't move, and nobody can bump it.
    .title = Ice
lesson-fire = With a 2, you may put Fire on your own { $pawn }. Before each { verb.draw }, it may dash to the next corner.
    .title = Fire
lesson-bonus = When the { $pawn } with Fire gets Home, one more goes Home with it, from anywhere!
    .title = Fire bonus
award-dashes = Fastest flame
    .hint = Dashed { amount.times }
award-ice = Coolest player
    .hint = Moved Ice { amount.times }
