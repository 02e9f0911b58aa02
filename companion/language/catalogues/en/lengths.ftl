### Shorter games, the helping hand and the last round.

## How a game begins and is won. $begin is where each player's first pawn stands.

goal-alone =
    { $begin ->
       *[start] The first to get { goal.pawns } Home wins.
        [out] Everyone starts with one out, and the first to get { goal.pawns } Home wins.
        [safe] Everyone starts with one safe, and the first to get { goal.pawns } Home wins.
    }
goal-partners =
    { $begin ->
       *[start] The first team to get { goal.pawns } Home wins.
        [out] Everyone starts with one out, and the first team to get { goal.pawns } Home wins.
        [safe] Everyone starts with one safe, and the first team to get { goal.pawns } Home wins.
    }
goal =
    .pawns =
        { $every ->
            [yes] every { $pawn }
           *[no] { amount.pawns }
        }
opening =
    { $begin ->
       *[start] Put { amount.pawns } in each player's Start.
        [out] One { $pawn } each goes just outside Start, and the rest in it.
        [only] Each { $pawn } goes just outside its Start.
        [safe] One { $pawn } each goes on its first safe space, and the other in Start.
    }

## The helping hand

helped-player = { $player } has a helping hand, and starts like this.
helped-needs =
    { $partners ->
       *[no] Getting { $count } more Home wins.
        [yes] Their team needs { $count } more Home to win.
    }
tip-goal = This gets the last { $pawn } that you need Home!
won-shorter = Enough { PLURAL($pawn) } are Home

## The last round

last-round = Last round
    .detail = One more turn each, and the leader wins
    .or-stop = Finish the game another day
    .refused = It is too late to call a last round.
last-round-called = Last round!
    .hint = One more turn each, and then the leader wins
last-turn = { $player }'s last turn
then-who-leads = Make the move, then tap who is ahead
won-last-round = Furthest along at bedtime
