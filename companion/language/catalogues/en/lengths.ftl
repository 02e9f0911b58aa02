### Shorter games, the helping hand and the last round.

## How a game begins and is won. $begin is where each player's first pawn stands.

goal = { CAPITAL(goal.wins) }.
    .wins =
        { $partners ->
           *[no] the first to get { goal.pawns } Home wins
            [yes] the first team to get { goal.pawns } Home wins
        }
    .pawns =
        { $every ->
            [yes] every { $pawn }
           *[no] { amount.pawns }
        }
all-in-start = Put { amount.pawns } in each player's Start.
shorter-game =
    { $begin ->
       *[out] One { $pawn } each begins just outside Start, and { goal.wins }.
        [safe] One { $pawn } each begins on its first safe space, and { goal.wins }.
    }

## The helping hand

pawns-begin =
    { $count ->
        [one] One { $pawn } begins { AT($place) }.
       *[other] { $count } { PLURAL($pawn) } begin { AT($place) }.
    }
privilege-any-home = { $player } needs no exact number to get Home.
privilege-best-two = I show { $player } the two best moves.
privilege-shield = { $player } has a shield, so those { PLURAL($pawn) } can't be touched.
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
