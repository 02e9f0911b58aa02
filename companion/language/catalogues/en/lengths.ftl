### Shorter games, the helping hand and the last round.

## How a game begins and is won. $begin is where each player's first pawn stands.

goal =
    { $partners ->
       *[no] The first to get { goal.pawns } Home wins.
        [yes] The first team to get { goal.pawns } Home wins.
    }
    .pawns =
        { $every ->
            [yes] every { $pawn }
           *[no] { amount.pawns }
        }
all-in-start = Put { amount.pawns } in each player's Start.
shorter-game =
    { $begin ->
       *[out] One { $pawn } each begins just outside Start.
        [safe] One { $pawn } each begins on its first safe space.
    }

pawns-begin =
    { $count ->
        [one] One { $pawn } begins { AT($place) }.
       *[other] { $count } { PLURAL($pawn) } begin { AT($place) }.
    }

## The helping hand

privilege-any-home = { $player } needs no exact number to get Home.
privilege-best-two = I show { $player } the two best moves.
privilege-shield = Nobody can bump { $player }, who has a shield.
two-best = Your two best moves
shield-holds = { $player }'s shield holds!
close-enough = Close enough!
reason-shielded = { $other } has a shield.
tip-goal = This gets the last { $pawn } that you need Home!
won-shorter = What a race!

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
