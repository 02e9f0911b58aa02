rules-are-reported =
    .detail = Para un adulto: estas reglas vienen de jugadores, no de un instructivo

## Partners

two-against-two = 2 contra 2
    .hint =
        { $value ->
            [yes] Los colores opuestos son pareja.
           *[no] Cada quien juega por su cuenta.
        }
with-partner = con { $partner }
set-out-partners = { $one } juegan contra { $other }.
partners-pawn = El { $pawn } { WHOSE($player) }.
for-partner = { $colour }: { $step }
choice-bumps-team = ¡Cuidado! Así comes a tu equipo.
    .detail = ¡Tu equipo!
warn-team-bump =
    { $count ->
        [one] Una jugada come a tu equipo.
       *[other] Algunas jugadas comen a tu equipo.
    }
lesson-partners = Tu pareja está enfrente. Cada carta mueve tus { PLURAL($pawn) } o los suyos. Ganan en pareja.
    .title = Parejas
award-helper = La mejor ayuda
    .hint = Ayudó a su pareja { amount.times }

## Points

for-points = Por puntos
    .hint = Con cinco cartas de verdad en la mano.
not-for-points = Por puntos
    .hint = No con robot, ni en parejas.
deal = Den cinco cartas a cada quien. El resto, boca abajo.
call-to-play = Juega una carta y tócala aquí
tap-what-you-play = Toca tu carta
played = { $player } jugó { card-name.a }
discard = Tuve que descartar
play-another = Juega otra carta, o descarta.
draw-a-new-card = Toma otra carta.
recap-discard = { $player } descartó
    .detail = Ninguna carta servía
scores = { $player } gana { $count } puntos.
score-table =
    .detail = { $game } puntos, { $total } en total
lesson-hand = Ten cinco cartas. Juega una y toma otra. Si ninguna sirve, descarta una.
    .title = Cinco cartas
lesson-points = Cada { $pawn } en Home vale 5. Quien gana suma 5 por cada { $pawn } rival que no llegó, y hasta 100 si gana por mucho.
    .title = Puntos

## Just deal

just-deal = Solo repartir
    .hint = Yo llevo los turnos. Ustedes miran el tablero.
    .detail = Un botón por turno, y nada que tocar
check-a-move = Revisar jugada
    .hint = Toca dónde estaba el { $pawn }.
only-if-split = Sí, si otro { $pawn } avanza { $count }.
only-if-switch = Pero puede hacer { A($switch) } ahí con el { $pawn } de otro jugador.
only-if-sorry = Sí, si ahí estaba el { $pawn } de otro jugador.
track-pawns = Revisar todas
    .title = ¿Dónde están todos?
    .hint = Termina esta jugada. Luego pon cada { $pawn } donde está de verdad, y toca { done }.
winner = Ganador
who-won = ¿Quién ganó?
recap-untracked = Ahora solo reparto
    .hint = Aprieta el botón en cada turno
