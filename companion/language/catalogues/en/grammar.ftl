### How the language joins things. docs/developers/recordings.md explains these files.
### A family can supply $pawn, $switch, a colour or a name, so never write an article or a plural
### around one. Write A($pawn), CAPITAL(A($pawn)), PLURAL($pawn) or amount.pawns. Every name takes 's.

# Which variant a number takes, where none is written for that very number.
-plural =
    { $number ->
        [1] one
       *[other] other
    }
# Adds one item to a list.
-list =
    { $last ->
        [yes] { $head } and { $item }
       *[no] { $head }, { $item }
    }
-with-a =
    { SOUND($word) ->
        [vowel] an { $word }
       *[other] a { $word }
    }
# Ends a heading or a label that is said aloud.
-sentence = { $text }.
verbatim = { $text }
passage = { SENTENCES($parts) }

## Pieces that only this catalogue's own messages use. Another language may have others, or none.

verb =
    .draw =
        { $chance ->
            [spinner] spin
           *[cards] draw
        }
    .drew =
        { $chance ->
            [spinner] spun
           *[cards] drew
        }
amount =
    .pawns =
        { $count ->
            [one] { $count } { $pawn }
           *[other] { $count } { PLURAL($pawn) }
        }
    .spaces =
        { $count ->
            [one] { $count } space
           *[other] { $count } spaces
        }
    .tokens =
        { $count ->
            [one] { $count } token
           *[other] { $count } tokens
        }
    .times =
        { $count ->
            [one] { $count } time
           *[other] { $count } times
        }
    .turns =
        { $count ->
            [one] { $count } turn
           *[other] { $count } turns
        }
# A $pawn, told from its fellows by its $rank.
ranked =
    .pawn =
        { $rank ->
            [start] { $pawn } in Start
            [home] { $pawn } in Home
            [front] front { $pawn }
            [second] second { $pawn }
            [third] third { $pawn }
            [fourth] fourth { $pawn }
            [fifth] fifth { $pawn }
            [back] back { $pawn }
           *[only] { $pawn }
        }
