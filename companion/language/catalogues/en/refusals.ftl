### A kind sentence for each reason that the rules refuse a move. $count is what the player
### counted, $needed is what the card wanted, and $other and $colour own the pawn in question.

reason-already-home = That { $pawn } is Home, and there it stays.
reason-needs-one-or-two = Only a 1 or a 2 gets { A($pawn) } out.
reason-no-back-from-start = { CAPITAL(A($pawn)) } can't go backward out of Start.
reason-needs-exact-count =
    { $speaker ->
        [robot] I need exactly { $needed } to get Home.
       *[host] You need exactly { $needed } to get Home.
    }
reason-own-pawn-there =
    { $speaker ->
        [robot] I can't land on my own { $pawn }.
       *[host] You can't land on your own { $pawn }.
    }
reason-not-your-pawn = That is { $other }'s { $pawn }, and it is { $player }'s turn.
reason-did-not-move = That is where the { $pawn } is now.
reason-wrong-count = That is { amount.spaces }, and you { verb.drew } { $face }.
reason-wrong-count-back = That is { amount.spaces } back, and { card-name.a } goes back { $needed }.
reason-goes-forward = { CAPITAL(card-name.a) } goes forward, not backward.
reason-goes-back = { CAPITAL(card-name.a) } goes backward, not forward.
reason-enters-on-exit = { CAPITAL(A($pawn)) } coming out stops on the space right outside Start.
reason-not-into-start = { CAPITAL(A($pawn)) } goes back to Start only when it is bumped.
reason-anothers-place = Only { $colour } { PLURAL($pawn) } can go in there.
reason-must-turn-in = Don't go past your Safety Zone. Turn in!
reason-no-backing-in = You can't go backward into your Safety Zone.
reason-own-slide = You don't slide on your own colour.
reason-anothers-slide = You only slide on your own colour.
reason-slide-lacks-colour = That slide doesn't show { $colour }, so { $colour } doesn't slide.
reason-portal-needs-slide = A portal only works when you slide into it.
reason-zoom-goes-home = { CAPITAL(card-name) } goes all the way Home.
reason-sorry-from-start =
    { $speaker ->
        [robot] Sorry! uses { A($pawn) } from my Start.
       *[host] Sorry! uses { A($pawn) } from your Start.
    }
reason-none-in-start =
    { $speaker ->
        [robot] Sorry! needs { A($pawn) } in my Start.
       *[host] Sorry! needs { A($pawn) } in your Start.
    }
reason-sorry-needs-opponent = Sorry! has to land on someone else's { $pawn }.
reason-nobody-to-bump = There is nobody on the track to bump.
reason-sheltered = { $other }'s { $pawn } is safe in there.
reason-switch-from-track = Only { A($pawn) } on the track can { $switch }.
reason-split-has-no-partner = That is { amount.spaces }, and no other { $pawn } can go the other { $needed }.
reason-split-needs-another = A different { $pawn } has to go the other { $needed }.
reason-split-wrong-rest = That is { amount.spaces }, and your { $face } has { $needed } left.
reason-split-wrong-total = That is { amount.spaces } in all, and you { verb.drew } { $face }.
reason-split-unfinished = That is { amount.spaces }. Another { $pawn } has to go the other { $needed }.
reason-must-move = You have a move, so you must make it.
reason-must-slide = You landed on a slide, so slide to its end.
reason-must-teleport = You slid into a portal, so come out on the other side.
reason-must-bump = { $other }'s { $pawn } was bumped, so it goes back to Start.
reason-must-switch-both = In { A($switch) }, { $other }'s { $pawn } goes where yours was.
reason-not-touched = Nothing bumped { $other }'s { $pawn }, so it stays where it was.
reason-too-many-moved =
    { $needed ->
        [one] { CAPITAL(card-name.a) } moves no more than { $needed } { $pawn }.
       *[other] { CAPITAL(card-name.a) } moves no more than { $needed } { PLURAL($pawn) }.
    }

## Why the table refuses a command

square-shared = { $other } and { $colour } are both { AT($place) }. A space holds only one.
square-shared-own = Two { $colour } { PLURAL($pawn) } are { AT($place) }. A space holds only one.
too-many-tokens = That is more tokens than the set has.
all-finished = They cannot all have finished: the game ends before that.
edit-would-finish = With { amount.pawns } each, { $players } would be all Home and win. Change it after this game.
edit-after-finishers = { $players } have already finished, so this game has to play on.
edit-parts-partners = That order would put partners side by side. Change it after this game.
refused =
    .partner-is-home = Their partner is all Home, and would win at once. Hand the seat to the robot instead.
    .robot-for-points = The robot cannot hold five real cards.
    .no-points = Play for points is off, because it cannot have a robot or partners.
    .robot-needs-pawns = The robot has to see the pawns, so it cannot play in Just deal.
    .over = This game is over.
    .no-game = No game is being played.
    .nothing-to-undo = There is nothing to take back.
    .nothing-to-redo = There is nothing to play again.
    .not-racing = That player is not in the race.
    .built-in = A built-in edition cannot be deleted.
    .cannot-leave = A game needs two players.
