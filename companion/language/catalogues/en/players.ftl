### A person's own settings, and what set-up offers the grown-up for them.

own-ways = How { $player } plays
    .detail = Remembered for every game
my-ways = How I play
hello = Hello, { $player }!
pick-an-animal = Pick your animal.
respell = How it sounds
    .hint = Spell the name as it sounds
name-is-new =
    { $has_model ->
        [yes] I am learning to say your name.
       *[no] I can't say that name, so I'll call you by your animal.
    }
ability-learning = Learning
    .hint = I explain, and count with you.
ability-counting = Counting
    .hint = You work out each move, and I check it.
ability-knows = Knows it
    .hint = I say less, and one press ends a turn.
talk = How much I say
    .hint =
        { $value ->
           *[teach] I explain, and count with you.
            [brief] Just the card, and what happens.
            [moments] Only bumps, wins and the like.
        }
quick-game = Quick mode
    .hint = The next press confirms the move too.
counts-alone = Count it yourself
    .hint = You work out each move.
helping-hand = Helping hand
    .hint = It counts from the next game. The cards stay fair
hand-none = None
    .detail = The same rules as everyone
hand-light = A little
    .detail = No exact number for Home
hand-usual = More
    .detail = No exact number for Home, and I show the two best moves
hand-strong = The most
    .detail = A shield, and I show the two best moves
change-colour = Change colour
    .hint = For this game.
which-colour = Which colour?
hand-over = Let the robot play
    .hint = It takes over this seat.
offer-help = A helping hand for { $player }?
    .detail = For a grown-up: it has been three games or more without a win
offer-more-help = More help for { $player }?
    .detail = { offer-help.detail }
offer-less-help = Less help for { $player }?
    .detail = For a grown-up: it has been three wins or more in a row
offer-less = Does { $player } know the game now?
    .detail = For a grown-up: the main ideas have all been explained
    .yes = Less talk, and the next press confirms a move
for-a-grown-up = This is a question for a grown-up.
not-now = Not now
    .detail = It is also under each player's settings
