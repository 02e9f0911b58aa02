### Latin American Spanish: "tú" for one player, "ustedes" for the family.
### Nothing agrees with a player, whose gender is not known. Every word for a pawn is masculine.
### A bump is "comer". "Comerse a" a person is sexual slang in several countries, so it is not used.
### A slide is "un tobogán". Before a name or a colour, write AND($player) for "y".
### Before a name, WHOSE($player) is "de" and WHOM($player) is "a", since a title takes "del" and "al".
### A token is "una medalla", because many call a pawn "una ficha". Only the real button is "el botón".
### "Un cambio" is A($switch), and "el rojo" is el { ADJECTIVE($colour) }.

-plural =
    { $number ->
        [1] one
       *[other] other
    }
-list =
    { $last ->
        [yes] { $head } { AND($item) }
       *[no] { $head }, { $item }
    }
-with-and =
    { SOUND($word) ->
        [i] e { $word }
       *[other] y { $word }
    }
-with-whose =
    { SOUND($word) ->
        [title] del { $word }
       *[other] de { $word }
    }
-with-whom =
    { SOUND($word) ->
        [title] al { $word }
       *[other] a { $word }
    }
-with-wearing = de { ADJECTIVE($word) }
-with-a = un { $word }
-sentence = { $text }.
verbatim = { $text }
passage = { SENTENCES($parts) }

verb =
    .draw =
        { $chance ->
            [spinner] gira
           *[cards] saca carta
        }
    .to-draw =
        { $chance ->
            [spinner] girar
           *[cards] sacar carta
        }
amount =
    .pawns =
        { $count ->
            [one] un { $pawn }
           *[other] { $count } { PLURAL($pawn) }
        }
    .spaces =
        { $count ->
            [one] una casilla
           *[other] { $count } casillas
        }
    .tokens =
        { $count ->
            [one] una medalla
           *[other] { $count } medallas
        }
    .times =
        { $count ->
            [one] una vez
           *[other] { $count } veces
        }
    .turns =
        { $count ->
            [one] un turno
           *[other] { $count } turnos
        }
    .that-is =
        { $count ->
            [one] Es una casilla
           *[other] Son { $count } casillas
        }
ranked =
    .pawn =
        { $rank ->
            [start] { $pawn } de Start
            [home] { $pawn } de Home
            [front] primer { $pawn }
            [second] segundo { $pawn }
            [third] tercer { $pawn }
            [fourth] cuarto { $pawn }
            [fifth] quinto { $pawn }
            [back] último { $pawn }
           *[only] { $pawn }
        }
