### Partners, playing for points, and Just deal.

rules-are-reported =
    .detail = For a grown-up: these rules are from owners, not from a leaflet

## Partners

two-against-two = 2 against 2
    .hint =
        { $value ->
            [yes] Opposite colours are partners.
           *[no] Everyone plays alone.
        }
with-partner = with { $partner }
set-out-partners = { $one } play against { $other }.
partners-pawn = { $player }'s { $pawn }.
for-partner = { $colour }: { $step }
choice-bumps-team = Careful! That bumps your own team.
    .detail = Your team!
warn-team-bump =
    { $count ->
        [one] There's a move that bumps your own team.
       *[other] Some moves bump your own team.
    }
lesson-partners = Your partner sits opposite. Any card moves your { PLURAL($pawn) } or theirs. You win together.
    .title = Partners
award-helper = Best helper
    .hint = Moved for a partner { amount.times }

## Points

for-points = Play for points
    .hint = Hold five real cards, and keep score.
not-for-points = Play for points
    .hint = Not with a robot, or in teams.
deal = Give everyone five cards. Put the rest face down.
call-to-play = Play a card, and tap it
tap-what-you-play = Tap your card
played = { $player } played { card-name }
discard = I had to discard
play-another = Play another card, or discard.
draw-a-new-card = Take a new card.
recap-discard = { $player } discarded
    .detail = No card could be played
scores = { $player } scores { $count }.
score-table =
    .detail = { $game } points, { $total } in all
lesson-hand = Hold five cards. Play one, then take a new one. If none can be played, discard one instead.
    .title = Five cards
lesson-points = Each { $pawn } Home scores 5. The winner gets 5 more for every other { $pawn } left out, and up to 100 for a big win.
    .title = Points

## Just deal

just-deal = Just deal
    .hint = I { verb.draw } and keep the turns. You watch the board.
    .detail = One press a turn, and nothing to tap
check-a-move = Check a move
    .hint = Touch where the { $pawn } was.
only-if-split = Yes, if another { $pawn } goes the other { $count }.
only-if-switch = But it may { $switch } with someone else's { $pawn } there.
only-if-sorry = Yes, if someone else's { $pawn } was there.
track-pawns = Keep track
    .title = Where is everyone?
    .hint = Finish this move. Then put each { $pawn } where it really is, and tap Done.
winner = Winner
who-won = Who won?
recap-untracked = Just dealing now
    .hint = Press the button for each turn
