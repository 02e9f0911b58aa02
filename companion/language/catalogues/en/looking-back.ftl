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
