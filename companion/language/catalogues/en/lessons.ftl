### Help with the card in hand, and how to play.

card-help = What { card-name } does
# $first is "no" when the card allows something else before this.
help-forward =
    { $first ->
       *[yes] Move one { $pawn } forward { $forward }.
        [no] Or move one { $pawn } forward { $forward }.
    }
help-back =
    { $first ->
       *[yes] Move one { $pawn } back { $back }.
        [no] Or move one { $pawn } back { $back }.
    }
help-sorry = Put a { $pawn } from your Start on someone else's space, and bump them.
help-enter = Or bring a { $pawn } out of Start.
help-split = Or share the { $forward } between two { PLURAL($pawn) }, like 3 and 4.
help-switch = Or { $switch } places with someone else's { $pawn } on the track.
help-zoom = Send any one of your { PLURAL($pawn) } straight Home, even one in Start.
help-from-start = It may come from Start.
help-must-switch = If you can't go forward { $forward }, you must { $switch } if you can.
help-may-stay = If you can't go forward { $forward }, you may stay put.
help-safe = Nobody in a Safety Zone can be touched.
help-again = Then { verb.draw } again!

how-to-play = How to play
    .detail = How to play, { $number } of { $count }
lesson-race = Race round the board and get { amount.pawns } Home first. If you can move, you must.
    .title = Race Home
lesson-leave =
    .title = Leave Start
lesson-bump = Jump over any { $pawn }. Land on someone else's, and it goes back to its Start. Sorry!
    .title = Bump
lesson-slide = Everyone on the slide is bumped.
    .title = Slide
lesson-slide-colours = A slide carries only the colours that it shows.
lesson-portal = Slide into a portal, and come out across the board.
lesson-tokens = Stop on a star to take a token. With { $count }, zoom a { $pawn } Home.
    .title = Tokens
lesson-candace = Candace takes one away!
lesson-safe = Nobody can touch you in your Safety Zone.
    .title = Safe, then Home
