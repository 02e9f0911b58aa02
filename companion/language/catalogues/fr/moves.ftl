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
    .detail = { AT($place) }
step-back = Recule de { $count }.
    .title = Recule de { $count }
    .detail = { AT($place) }
step-enter = Mets-le à la sortie de Start.
    .title = Sors de Start
    .detail = sur la case de sortie
step-sorry = Saute !
    .title = Saute depuis Start
    .detail = { AT($place) }
step-switch = { move-switch }.
    .title = { move-switch }
    .detail = { $colour } va { AT($place) }
step-switched =
    { $speaker ->
        [robot] { $player } prend ma place.
       *[host] { $player } prend ta place.
    }
    .title = { $player } va
    .detail = { AT($place) }
step-ruling = Un adulte est d'accord.
    .title = Autorisé quand même
    .detail = { AT($place) }
step-zoom = Zoom, tout droit dans Home !
    .title = Zoom !
    .detail = tout droit dans Home
step-slide = Glisse jusqu'au bout !
    .title = Glisse
    .detail = jusqu'au bout
other-slides = { $player } glisse jusqu'au bout !
    .title = { $player } glisse
    .detail = jusqu'au bout
step-teleport = Par le portail !
    .title = Par le portail
    .detail = { AT($place) }
step-token = Cette case donne un jeton !
    .title = Case à jeton !
    .detail = Ensuite, retournes-en un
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
    .detail = et il y reste

## Bumps

bump = Sorry, { $player } !
    .title = Sorry, { $player } !
    .hint =
        { $count ->
            [one] Le { ADJECTIVE($colour) } retourne dans Start.
           *[other] { $count } { PLURAL($pawn) } { PLURAL($colour) } retournent dans Start.
        }
    .detail =
        { $count ->
            [one] Le { ADJECTIVE($colour) } retourne dans Start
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
    .detail = { bump.detail }
bump-several =
    .title = { $count } retours dans Start
    .detail = { $colours }
    .colour =
        { $count ->
            [one] 1 { ADJECTIVE($colour) }
           *[other] { $count } { PLURAL($colour) }
        }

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
tip-slide = Ça te met sur un Slide.
tip-out = Ça sort un { $pawn } de Start.
tip-closer = Tu gagnes { amount.spaces } vers Home.
tip-least-harm = C'est ce qui te coûte le moins.
