### After a game: its story, its awards, and the list of all games.

the-story = The story
    .detail = Story and awards
story =
    .title = The story of the game
    .detail =
        { $winner_count ->
            [0] { $edition }. Not finished after { amount.turns }
           *[other] { $edition }. { $winners } won after { amount.turns }
        }
    .wins =
        { $count ->
            [one] { $count } win
           *[other] { $count } wins
        }
all-games = All games
    .hint = Unfinished ones first
    .detail = Finished and unfinished
past-game =
    { $count ->
        [0] Unfinished
       *[other] { $winners } won
    }
    .detail = { $players }. { $edition }, { amount.turns }
open = Open
export = Export
delete-game = Delete this game?
    .hint = It cannot be brought back

## People

family-board = Family board
    .detail = Wins and records
people = People
    .hint =
        { $count ->
            [0] Nobody has played under a name yet
           *[other] Tap a name to change it
        }
    .counts = { $games } { $games ->
            [one] game
           *[other] games
        }, { $wins } { $wins ->
            [one] win
           *[other] wins
        }
rename-person = Rename
    .detail = The wins and points stay
join = Join
    .detail = One person has two names
forget = Forget
    .detail = The games stay, with no name
same-name = Same name twice
who-is-the-same = Who is the same person?
    .title = Who is the same as { $name }?
    .hint = The name that you tap is the one that stays
is-it-the-same = Is this the same person?
    .title = Is { $one } the same person as { $other }?
same-person = Same person
    .detail = All wins and points go together
someone-else = Someone else
    .detail = Each has their own wins and points
forget-person = Forget this person?
    .title = Forget { $name }?
    .hint = Their name and wins cannot be brought back

## Awards

award-comeback = Best comeback
    .hint = Caught up { amount.spaces }
award-zooms = Most zooms
    .hint = Zoomed { amount.times }
award-portals = Most portals
    .hint = Teleported { amount.times }
award-slides = Most slides
    .hint = Slid { amount.times }
award-tokens = Most tokens
    .hint = Collected { amount.tokens }
award-bumps = Most bumps
    .hint = Said sorry { amount.times }
award-bumped = Never gave up
    .hint = Was sent back { amount.times }
award-switches = Cleverest changer
    .hint = Changed places { amount.times }
award-walk = Longest walk
    .hint = Counted { amount.spaces }
award-home = Home maker
    .hint = Got Home { amount.times }
award-slider = Smooth slider
    .hint = Slid { amount.times }
award-counter = Careful counter
    .hint = Counted { amount.spaces }
award-sport = Good sport
    .hint =
        { $count ->
            [0] Joined in
           *[other] Played { amount.turns }
        }
