### After a game: its story, its best moments, the sticker book and all games.

the-story = The story
story =
    .title = The story of the game
    .detail =
        { $winner_count ->
            [0] { $edition }. Not finished after { amount.turns }
           *[other] { $edition }. { $winners } won after { amount.turns }
        }
    .and-time = { $detail } ({ $time })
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

moment-win = { $player } wins the game!
look-back = Let's look back!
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

## The sticker book

sticker-book = Sticker book
    .detail = Stickers, wins and records
    .hint =
        { $count ->
            [0] Nobody has played under a name yet
           *[other] Touch a sticker to hear it
        }
stickers = Stickers
stickers-of = { $player }'s stickers.
sticker-for = A new sticker for { $player }!
not-yet = Not yet!
records = Records
# $count is how many earned it, or 0 for one that is still to be earned.
sticker-won =
    { $count ->
        [0] Win a game.
        [1] Your first win!
       *[other] { $count } wins!
    }
sticker-payback =
    { $count ->
        [0] Bump someone who bumped you.
        [1] Your first payback!
       *[other] { $count } paybacks!
    }
sticker-zoom =
    { $count ->
        [1] Your first zoom!
       *[other] { $count } zooms!
    }
sticker-teleport =
    { $count ->
        [1] Your first portal!
       *[other] { $count } portals!
    }
sticker-dash =
    { $count ->
        [1] Your first dash!
       *[other] { $count } dashes!
    }
sticker-ice =
    { $count ->
        [1] Your first freeze!
       *[other] { $count } freezes!
    }
sticker-bumps =
    { $count ->
        [0] Bump someone.
        [1] Your first bump!
       *[other] { $count } bumps!
    }
sticker-slide =
    { $count ->
        [0] Go down a slide.
        [1] Your first slide!
       *[other] { $count } slides!
    }
sticker-split =
    { $count ->
        [0] Split a seven.
        [1] Your first split seven!
       *[other] { $count } split sevens!
    }
sticker-switch =
    { $count ->
        [0] Change places with someone.
        [1] Your first switch!
       *[other] { $count } switches!
    }
sticker-home =
    { $count ->
        [0] Get Home.
        [1] Your first time Home!
       *[other] { $count } times Home!
    }
sticker-tokens =
    { $count ->
        [1] Your first token!
       *[other] { $count } tokens!
    }
sticker-safe =
    { $count ->
        [0] Reach your Safety Zone.
        [1] Safe for the first time!
       *[other] { $count } times safe!
    }
sticker-sorry =
    { $count ->
        [0] Get a Sorry card.
        [1] Your first Sorry!
       *[other] { $count } Sorries!
    }
sticker-back =
    { $count ->
        [0] Go backwards.
        [1] Your first move backwards!
       *[other] { $count } moves backwards!
    }
sticker-bumped =
    { $count ->
        [0] Get bumped, and keep going.
        [1] You were bumped, and kept going!
       *[other] { $count } bumps, and you kept going!
    }
sticker-out =
    { $count ->
        [0] Come out of Start.
        [1] Your first time out of Start!
       *[other] { $count } times out of Start!
    }
sticker-games =
    { $count ->
        [0] Play a game to the end.
        [1] Your first game!
       *[other] { $count } games!
    }
people =
    .games = { $games } { $games ->
            [one] game
           *[other] games
        }
    .streak = { $counts }, { $count } wins in a row
    .robots = { people.games } against the robot
    .score = { $name } { $wins }, { $rival } { $losses }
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
same-name = Same name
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

## The family's records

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
award-backwards = Best in reverse
    .hint = Went backwards { amount.times }
award-sorry = Luckiest player
    .hint = Got Sorry! { amount.times }
award-patient = Most patient
    .hint = Waited { amount.turns }

# A record's hint is the $deed below.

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
