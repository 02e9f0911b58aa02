move-forward = Avanza { $count }
move-back = Retrocede { $count }
move-enter = Sal de Start
move-switch = { CAPITAL($switch) } con { $other }
move-sorry = Comer { WHOM($other) }
move-zoom = Zoom a Home
move-ruling = Permitido

## Steps

take-pawn =
    { $first ->
       *[yes]
            { $speaker ->
                [robot] Toma mi { ranked.pawn }.
               *[host] Toma tu { ranked.pawn }.
            }
        [no]
            { $speaker ->
                [robot] Luego, mi { ranked.pawn }.
               *[host] Luego, tu { ranked.pawn }.
            }
    }
take-pawn-from-start =
    { $first ->
       *[yes] Toma un { $pawn } de Start.
        [no] Luego, un { $pawn } de Start.
    }
take-partners-pawn =
    { $first ->
       *[yes] Toma el { ranked.pawn } { WHOSE($player) }.
        [no] Luego, el { ranked.pawn } { WHOSE($player) }.
    }
to-place = Hasta { $place }.
step-forward = Cuenta { $count }.
    .title = Cuenta { $count }
    .other-pawn = Otro { $pawn }: { $count }
step-back = Retrocede { $count }.
    .title = Retrocede { $count }
step-enter = Ponlo a la salida de Start.
    .title = Sal de Start
step-sorry = ¡Salta!
    .title = Salta desde Start
step-switch = { move-switch }.
    .title = { move-switch }
step-switched =
    { $speaker ->
        [robot] { $player } va a donde estaba yo.
       *[host] { $player } va a donde estabas tú.
    }
step-ruling = Un adulto dice que sí vale.
    .title = Vale igual
step-zoom = ¡Zoom, directo a Home!
    .title = ¡Zoom!
step-slide = ¡Resbala hasta el final!
    .title = Resbala
other-slides = ¡{ $player } resbala hasta el final!
    .title = { $player } resbala
step-teleport = ¡Por el portal!
    .title = Por el portal
step-token = ¡Esa casilla da una medalla!
    .title = ¡Hay medalla!
step-home =
    { $another ->
        [yes] ¡{ $player } llegó a Home!
       *[no]
            { $speaker ->
                [robot] ¡Llegué a Home!
               *[host] ¡Llegaste a Home!
            }
    }
    .title = ¡Home!

## What a count ends on or beside

by-corner = { by-corner.title }.
    .title =
        { $side ->
           *[on] En la esquina
            [before] Justo antes de la esquina
            [past] Justo tras la esquina
        }
by-pawn = { by-pawn.title }.
    .title =
        { $side ->
           *[before] Justo detrás { WHOSE($player) }
            [past] Justo delante { WHOSE($player) }
        }
by-own-pawn = { by-own-pawn.title }.
    .title = Al lado del otro

## Bumps

bump = ¡Sorry, { $player }!
    .hint =
        { $count ->
            [one] El { ADJECTIVE($colour) } vuelve a Start.
           *[other] { $count } { PLURAL($pawn) } { PLURAL($colour) } vuelven a Start.
        }
    .title =
        { $count ->
            [one] El { ADJECTIVE($colour) } vuelve a Start
           *[other] { $count } { PLURAL($pawn) } vuelven a Start
        }
bump-own =
    { $speaker ->
        [robot]
            { $count ->
                [one] ¡Uy! Mi propio { $pawn } vuelve a Start.
               *[other] ¡Uy! Mis propios { PLURAL($pawn) } vuelven a Start.
            }
       *[host]
            { $count ->
                [one] ¡Uy! Tu propio { $pawn } vuelve a Start.
               *[other] ¡Uy! Tus propios { PLURAL($pawn) } vuelven a Start.
            }
    }
    .title = ¡Uy, mismo color!
bump-several =
    .title = { $count } vuelven a Start

## What a move would lead to, and what it led to

outcome = { $events }.
will =
    .safe = entras en tu Safety Zone
    .slide = resbalas
    .teleport = cruzas el portal
    .bump = comes { WHOM($player) }
    .switched = cambias de lugar con { $player }
    .token = ganas una medalla
    .home = llegas a Home
did =
    .safe = se puso a salvo
    .slide = resbaló
    .teleport = cruzó el portal
    .bump = comió { WHOM($player) }
    .bump-own = se comió su propio { $pawn }
    .switched = cambió de lugar con { $player }
    .token = cayó en una estrella
    .home = llegó a Home

## Hints

tip-stay = Si no mueves, no pierdes tu lugar.
tip-win = ¡Así tu último { $pawn } llega a Home!
tip-home = Así un { $pawn } llega a Home.
tip-safe = Así entras en tu Safety Zone.
tip-bump = Así comes { WHOM($player) }.
tip-short-cut = ¡Ir para atrás es un atajo a Home!
tip-token = Así ganas una medalla.
tip-portal = Así cruzas el portal.
tip-slide = Así caes en un tobogán.
tip-out = Así sacas un { $pawn } de Start.
tip-closer = Así te acercas { amount.spaces } a Home.
tip-least-harm = Es lo que menos te perjudica.
