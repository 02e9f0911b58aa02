### After a game: its story, its best moments, the family board and all games.

the-story = The story
story =
    .title = The story of the game
    .detail =
        { $winner_count ->
            [0] { $edition }. Not finished after { amount.turns }
           *[other] { $edition }. { $winners } won after { amount.turns }
        }
    .joined-in = Joined in
    .and-time = { $detail } ({ $time })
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
    .players = { $players }
    .detail = { $edition }, { amount.turns }
    .minutes = { $minutes } min
    .day-and-minutes = { $day }, { $time }
    .not-counted = Played twice, not counted
game-leader =
    { $count ->
        [one] { $players } is ahead
       *[other] { $players } are ahead
    }
date =
    .long = { $day } { date.month } { $year }
    .month =
        { $month ->
            [1] January
            [2] February
            [3] March
            [4] April
            [5] May
            [6] June
            [7] July
            [8] August
            [9] September
            [10] October
            [11] November
           *[12] December
        }
open = Open
export = Export
delete-game = Delete this game?
    .hint = It cannot be brought back

## The best moments. Each sentence is said as its move is acted out.

best-moments = Best moments
    .hint = This game has none to show
watch-again = Watch again
moment-win = { $player } wins the game!
moment-zoom = { $player } zooms straight Home!
moment-bump = { $player } sends { $other } back to Start!
moment-switch = { $player } changes places with { $other }!
moment-portal = { $player } goes through the portal!
moment-home = { $player } gets Home!
moment-slide = { $player } whooshes down the slide!
moment-shortcut = { $player } takes a shortcut backwards!
moment-safe = { $player } reaches safety!
moment-enter = { $player } gets out of Start!
moment-run = { $player } races ahead!

## The family board

family-board = Family board
    .detail = Wins and records
    .hint =
        { $count ->
            [0] Nobody has played under a name yet
           *[other] Tap a name to see more
        }
    .games = { $games } { $games ->
            [one] game
           *[other] games
        }
    .streak = { family-board.games }, { $count } wins in a row
    .robots = { family-board.games } against the robot
    .score = { $name } { $wins }, { $rival } { $losses }
people =
    .counts = { $games } { $games ->
            [one] game
           *[other] games
        }, { $wins } { $wins ->
            [one] win
           *[other] wins
        }
rename-person = Rename
join = Join
forget = Forget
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
award-backwards = Best in reverse
    .hint = Went backwards { amount.times }
award-sorry = Luckiest player
    .hint = Got Sorry! { amount.times }
award-patient = Most patient
    .hint = Waited { amount.turns }
award-champion = Champion
    .hint = Won the game
award-lucky = Lucky charm
    .hint = { award-sorry.hint }
award-again = Encore
    .hint = Had another go { amount.times }
award-sport = Good sport
    .hint = Played { amount.turns }

## The family's records. An award can be one too, and its hint is then the $deed.

award-wins = Most wins
    .hint = Won { amount.times }
award-streak = Longest streak
    .hint = Won { amount.times } in a row
award-games = Keenest player
    .hint = Played { amount.times }
own-best = Own best
record =
    .in-one-game = { $deed } in one game
    .in-all = { $deed } in all
    .on-average = { $deed } a game, on average
    .to-the-end = { $deed } to the end
