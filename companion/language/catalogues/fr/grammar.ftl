### French: "tu" for one player, "vous" for the family. The space before ! ? : and ; does not break.
### Nothing agrees with a player, whose gender is not known. Every word for a pawn is masculine.
### A slide is "un toboggan", "le rouge" is THE($colour), and "un échange" is A($switch).
### No name follows "de" or "que", which lose their vowel before some, so a pawn goes by its colour.

-plural =
    { $number ->
        [0] one
        [1] one
       *[other] other
    }
-list =
    { $last ->
        [yes] { $head } et { $item }
       *[no] { $head }, { $item }
    }
-with-the = le { ADJECTIVE(NOUN($word)) }
-with-a = un { $word }
-sentence = { $text }.
verbatim = { $text }
passage = { SENTENCES($parts) }

verb =
    .draw =
        { $chance ->
            [spinner] tourne la roue
           *[cards] pioche
        }
    .to-draw =
        { $chance ->
            [spinner] tourner la roue
           *[cards] piocher
        }
    .drew =
        { $chance ->
            [spinner] fait
           *[cards] tiré
        }
amount =
    .pawns =
        { $count ->
            [0] aucun { $pawn }
            [one] un { $pawn }
           *[other] { $count } { PLURAL($pawn) }
        }
    .spaces =
        { $count ->
            [0] zéro case
            [one] une case
           *[other] { $count } cases
        }
    .tokens =
        { $count ->
            [0] zéro jeton
            [one] un jeton
           *[other] { $count } jetons
        }
    .times =
        { $count ->
            [1] une fois
           *[other] { $count } fois
        }
    .turns =
        { $count ->
            [one] { $count } tour
           *[other] { $count } tours
        }
ranked =
    .pawn =
        { $rank ->
            [start] { $pawn } dans Start
            [home] { $pawn } dans Home
            [front] premier { $pawn }
            [second] deuxième { $pawn }
            [third] troisième { $pawn }
            [fourth] quatrième { $pawn }
            [fifth] cinquième { $pawn }
            [back] dernier { $pawn }
           *[only] { $pawn }
        }
    .coloured =
        { $rank ->
            [start] { $pawn } { ADJECTIVE($colour) } dans Start
            [home] { $pawn } { ADJECTIVE($colour) } dans Home
           *[other] { ranked.pawn } { ADJECTIVE($colour) }
        }
