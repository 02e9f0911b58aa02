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
help-sorry = Put { A($pawn) } from your Start on someone else's space, and bump them.
help-enter = Or bring { A($pawn) } out of Start.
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
lesson-race = If you can move, you must.
    .title = Race Home
lesson-leave =
    .title = Leave Start
lesson-bump = Jump over any { $pawn }. Land on someone else's, and it goes back to its Start. Sorry!
    .title = Bump
lesson-slide = Everyone on the slide is bumped.
    .title = Slide
lesson-slide-colours = A slide carries only the colours that it shows.
lesson-portal = Slide into a portal, and come out across the board.
lesson-tokens = Stop on a star to take a token. With { $count }, zoom { A($pawn) } Home.
    .title = Tokens
lesson-candace = Candace takes one away!
lesson-safe = Nobody can touch you in your Safety Zone.
    .title = Safe, then Home

## The introduction: a practice with a real pawn. The game's goal follows `way-goal`.

way-find = Find your Start on the real board. Then touch the same place here.
    .title = Find your Start
way-start = Pick up a real { $pawn } from your Start. Then press the button.
    .title = Pick one up
way-round = Go clockwise, all round the board.
    .title = Go round
way-goal = Turn into your own colour, and take it Home.
    .title = Get Home
way-back = Now put it back in Start, and press the button.
    .title = Put it back
press-when-there = Press the button when it's there.
skip-introduction = Skip

## What a learner is told when an idea first comes up. The robot says these of its own moves too.

what-is-split = To split it, two { PLURAL($pawn) } share the steps, like 3 and 4.
what-is-switch = That means trading places with someone else's { $pawn }.
what-is-sorry = Take the place of someone else's { $pawn }.
teach-enter = It takes a 1 or a 2.
teach-count-out = Count from just outside Start.
teach-back = Go backwards, the other way round.
teach-hop = Hop over anyone in the way.
teach-shared = They share the seven steps.
teach-safe = Turn into the Safety Zone.
teach-shelter = Nobody can bump it there.
teach-exact = Getting Home takes the exact number.
teach-home = It stays there for good.
teach-land-on = Landing on { A($pawn) } bumps it.
teach-slide-bump = A slide bumps everyone on it.
teach-no-slide = That's a slide, but not for this colour.
teach-own-slide = Nobody slides on their own colour.
teach-switch = The two { PLURAL($pawn) } trade places.
teach-sorry = It lands on the other { $pawn }.
teach-again = A 2 gets another turn.
teach-ice = It can't move, or be bumped.
teach-fire = If it gets Home, another goes too.
