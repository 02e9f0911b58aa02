draw =
    { $chance ->
        [spinner] Girar
       *[cards] Sacar
    }
play =
    .drawing = Ahí viene…
    .robots-turn = ¡Me toca!
    .first-steps = { CAPITAL(verb.draw) }, mueve tu { $pawn } de verdad y toca Listo.
    .first-card = Juega una carta, tócala aquí y mueve tu { $pawn } de verdad.
see-the-board = Ver el tablero
tap-what-you-got = Toca lo que salió
hint = Pista
help = Ayuda
fix = Corregir
menu = Menú
where-is-everyone = ¿Dónde están todos?
mute = Silenciar
    .hint =
        { $value ->
            [yes] Sin sonido.
           *[no] Con sonido.
        }
muted = Silencio
quieter = Bajar
louder = Subir
volume = Volumen { $level }.

## Fix

what-needs-fixing = ¿Qué corregimos?
change-screen = Toca el { $pawn } equivocado
    .hint = Toca un { $pawn }, y luego dónde está de verdad.
    .detail =
        { $holding ->
            [yes] Ahora toca dónde está
           *[no] Toca un { $pawn } y dónde está
        }
where-is-it = Toca dónde está de verdad.
where-was-it = Toca dónde estaba antes de esta jugada.
    .detail = ¿Dónde estaba antes de la jugada?
whose-turn =
    { $tokens ->
        [yes] Turno, medallas
       *[no] Turno
    }
    .detail =
        { $theirs ->
            [yes] Es su turno
           *[no] Darle el turno
        }
tokens-of = Medallas { WHOSE($player) }
put-pawns-back = Reponer los { PLURAL($pawn) }
    .progress = A su lugar. Color { $number } de { $count }
show-the-board = Muéstrame el tablero
history = Historial
    .hint = Lo último va primero. Toca un turno para repetirlo
    .empty = Todavía no ha pasado nada.
turn-board = Girar
    .hint = Ya giré el tablero.
board-differs = Como el mío
    .hint = Si tu tablero es distinto.

## Who is at the table

the-players = Jugadores
    .hint = Toca un color para entrar o salir
    .title = Toca un color para entrar o salir, o toca sus ajustes
    .detail = Nombres, lugares, cuánto hablo
is-leaving = ¿Se va { $player }?
stays = Seguir jugando
    .detail = No cambia nada
leaves = Dejar la partida
    .detail = Puedes volver después
robot-for = ¿Quién juega con el { ADJECTIVE($colour) }?
a-person = Una persona
bedtime = A dormir
    .detail = Parar, o una última ronda
    .title = ¡A dormir! { $ahead }
good-night = Buenas noches
