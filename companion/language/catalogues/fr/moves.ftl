move-forward = Avance de { $count }
move-back = Recule de { $count }
move-enter = Sors de Start
move-switch = { CAPITAL($switch) } avec { $other }
move-sorry = Mange { $other }
move-zoom = Zoom vers Home
move-ruling = Autorisé

## Steps

take-pawn =
    { $first ->
       *[yes]
            { $speaker ->
                [robot] Prends mon { ranked.pawn }.
               *[host] Prends ton { ranked.pawn }.
            }
        [no]
            { $speaker ->
                [robot] Puis mon { ranked.pawn }.
               *[host] Puis ton { ranked.pawn }.
            }
    }
take-pawn-from-start =
    { $first ->
       *[yes] Prends un { $pawn } dans Start.
        [no] Puis un { $pawn } dans Start.
    }
take-partners-pawn =
    { $first ->
       *[yes]
            { $rank ->
                [start] Prends un { ranked.coloured }.
               *[other] Prends le { ranked.coloured }.
            }
        [no]
            { $rank ->
                [start] Puis un { ranked.coloured }.
               *[other] Puis le { ranked.coloured }.
            }
    }
to-place = Il arrive { AT($place) }.
step-forward = Compte { $count }.
    .title = Compte { $count }
    .other-pawn = Autre { $pawn } : { $count }
step-back = Recule de { $count }.
    .title = Recule de { $count }
step-enter = Mets-le à la sortie de Start.
    .title = Sors de Start
step-sorry = Saute !
    .title = Saute depuis Start
step-switch = { move-switch }.
    .title = { move-switch }
step-switched =
    { $speaker ->
        [robot] { $player } prend ma place.
       *[host] { $player } prend ta place.
    }
step-ruling = Un adulte est d'accord.
    .title = Autorisé quand même
step-zoom = Zoom, tout droit dans Home !
    .title = Zoom !
step-slide = Glisse jusqu'au bout !
    .title = Glisse
other-slides = { $player } glisse jusqu'au bout !
    .title = { $player } glisse
step-teleport = Par le portail !
    .title = Par le portail
step-token = Cette case donne un jeton !
    .title = Case à jeton !
step-home =
    { $another ->
        [yes] { $player } arrive dans Home !
       *[no]
            { $speaker ->
                [robot] Me voilà dans Home !
               *[host] Te voilà dans Home !
            }
    }
    .title = Home !

## What a count ends on or beside

by-corner = { by-corner.title }.
    .title =
        { $side ->
           *[on] Sur le coin
            [before] Juste avant le coin
            [past] Juste après le coin
        }
by-pawn = { by-pawn.title }.
    .title =
        { $side ->
           *[before] Juste derrière { $player }
            [past] Juste devant { $player }
        }
by-own-pawn = { by-own-pawn.title }.
    .title = À côté de l'autre

## Bumps

bump = Sorry, { $player } !
    .hint =
        { $count ->
            [one] { CAPITAL(THE($colour)) } retourne dans Start.
           *[other] { $count } { PLURAL($pawn) } { PLURAL($colour) } retournent dans Start.
        }
    .title =
        { $count ->
            [one] { CAPITAL(THE($colour)) } retourne dans Start
           *[other] { $count } { PLURAL($pawn) } retournent dans Start
        }
bump-own =
    { $speaker ->
        [robot]
            { $count ->
                [one] Oups ! Mon propre { $pawn } retourne dans Start.
               *[other] Oups ! Mes propres { PLURAL($pawn) } retournent dans Start.
            }
       *[host]
            { $count ->
                [one] Oups ! Ton propre { $pawn } retourne dans Start.
               *[other] Oups ! Tes propres { PLURAL($pawn) } retournent dans Start.
            }
    }
    .title = Oups, même couleur !
bump-several =
    .title = { $count } retours dans Start

## What a move would lead to, and what it led to

outcome = { $events }.
will =
    .safe = tu entres dans ta Safety Zone
    .slide = tu glisses
    .teleport = tu passes le portail
    .bump = tu manges { $player }
    .switched = tu changes de place avec { $player }
    .token = tu gagnes un jeton
    .home = tu arrives dans Home
did =
    .safe = a trouvé un abri
    .slide = a glissé
    .teleport = a passé le portail
    .bump = a mangé { $player }
    .bump-own = a mangé son propre { $pawn }
    .switched = a échangé avec { $player }
    .token = a atteint une étoile
    .home = a rejoint Home

## Hints

tip-stay = Sans bouger, tu gardes ta place.
tip-win = Ton dernier { $pawn } arrive dans Home !
tip-home = Ça met un { $pawn } dans Home.
tip-safe = Ça te met dans ta Safety Zone.
tip-bump = Comme ça, tu manges { $player }.
tip-short-cut = Reculer, c'est un raccourci vers Home !
tip-token = Ça te rapporte un jeton.
tip-portal = Ça te fait passer le portail.
tip-slide = Ça te met sur un toboggan.
tip-out = Ça sort un { $pawn } de Start.
tip-closer = Tu gagnes { amount.spaces } vers Home.
tip-least-harm = C'est ce qui te coûte le moins.
