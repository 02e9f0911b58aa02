## Drawing

turn = Turno { WHOSE($player) }
turn-again = Otra vez { $player }
not-your-turn = Le toca { WHOM($player) }.
call-to-draw =
    { $speaker ->
        [robot] Voy a { verb.to-draw }
       *[host] Aprieta el botón para { verb.to-draw }
    }
call-to-draw-real =
    { $speaker ->
        [robot] { CAPITAL(verb.draw) } por mí, por favor
       *[host] { CAPITAL(verb.draw) } y toca lo que salió
    }
shuffled = Ya barajé las cartas.
drew = { $player } sacó { card-name.a }
spun-back = { $player } sacó { spelt.number } para atrás
zooming = ¡Hora del zoom!
    .title = ¡Zoom { WHOSE($player) }!
thinking =
    .detail = Pensando…

## What a card allows

card-forward = Avanza { $forward }
card-forward-or-enter = Avanza { $forward } o sal de Start
card-forward-or-back = Avanza { $forward } o retrocede { $back }
card-forward-or-split = Avanza { $forward } o repártelo
card-forward-or-switch = Avanza { $forward } o haz { A($switch) }
card-back = Retrocede { $back }
card-sorry = Salta desde Start y come
card-sorry-or-forward = Salta desde Start y come, o avanza { $forward }
card-zoom = Un { $pawn } va directo a Home
card-again = ¡Vas otra vez!
allows =
    .forward =
        { $first ->
           *[yes] { card-forward }
            [no] o avanza { $forward }
        }
    .back =
        { $first ->
           *[yes] { card-back }
            [no] o retrocede { $back }
        }
    .enter = o sal de Start
    .split = o repártelo
    .switch = o haz { A($switch) }
    .burst = { card-sorry }
    .draw-again = { card-again }
    .ice = Mueve el Hielo
    .fire = Mueve el Fuego, si quieres

## Choosing

ask-pawn = ¿Qué { $pawn }?
ask-second-pawn = ¿Qué { $pawn } avanza { $count }?
ask-distance = ¿Cuántas casillas?
ask-way = ¿Hacia dónde?
ask-sorry =
    { $or_forward ->
        [yes] ¿Comes o avanzas?
       *[no] ¿Cuál te comes?
    }
ask-switch =
    { $or_forward ->
        [yes] ¿{ CAPITAL($switch) }, o avanzas?
       *[no] ¿{ CAPITAL($switch) } con cuál?
    }
can-win = ¡Puedes ganar!
choice-new-pawn =
    { $another ->
        [yes] Un { $pawn } del Start { WHOSE($player) }.
       *[no] Un { $pawn } de Start.
    }
choice-pawn =
    { $another ->
        [yes] El { ranked.pawn } { WHOSE($player) }.
       *[no] Tu { ranked.pawn }.
    }
choice-bumps-own = ¡Cuidado! Así te comes tu propio { $pawn }.
    .detail = ¡Es tuyo!
choice-stay = No mover
    .hint = O no muevas.
    .detail = Pasar el turno
try-this = ¡Prueba esto!

## Entering a move on the screen's board

touch-pawn-first = Toca primero tu { $pawn }, y luego a dónde llegó.
touch-place = Ahora toca a dónde llegó.
    .detail = Toca a dónde llegó
aim = ¿Llegó ahí?
    .detail = ¿Llegó aquí?
aim-here = Es aquí
nudge-back = 1 atrás
nudge-on = 1 más
allow-anyway = Permitirlo igual
    .hint = Eso es para adultos. Hay que dejarlo apretado.
count-yourself = Cuenta tú.
    .hint = Luego toca tu { $pawn } en la pantalla.
    .detail = Mueve, y toca tu { $pawn }
count-the-rest = Ahora, con otro { $pawn }, avanza { $count }.
    .detail =
        { $count ->
            [one] Falta 1
           *[other] Faltan { $count }
        }
show-me = Muéstrame
    .detail = Ver la respuesta
cannot-move = No puedo mover
    .detail = Comprobarlo
right-answer = ¡Sí, muy bien!
look-again = Sí tienes una jugada. ¡Mira otra vez!

## Confirming

not-there = No está ahí
no-move = No hay jugada
stay-put = No mover
    .detail = Se acabó el turno
confirm =
    .pass = Pasa este turno
    .move =
        { $count ->
            [one] Muévelo en el tablero
           *[other] Muévelos en el tablero
        }
    .then-again = Mueve, y vas otra vez
    .resumed = ¿Ya está ahí? Toca Listo
move-for-me =
    { $count ->
        [one] Muévelo por mí, por favor
       *[other] Muévelos por mí, por favor
    }
tap-done = Toca Listo
then-tap-done = Luego toca Listo

## What has just happened

allowed = Un adulto lo permitió.
recap =
    .events = ¡{ CAPITAL($events) }!
    .place = Ahora está { AT($place) }
    .overruled = Se permitió. { $outcome }
    .stayed = No movió
    .allowed-to-stay = Se le permitió no mover
recap-zoom = ¡Zoom!
    .detail = { $player } llevó uno a Home
recap-leave = { $player } se fue
    .hint = Quiten del tablero los { PLURAL($pawn) } { PLURAL($colour) }
seat-joined = ¡Llegó { $player }!
    .hint = Pongan en Start los { PLURAL($pawn) } { PLURAL($colour) }
seat-back = ¡Volvió { $player }!
    .hint = Qué bueno verte
seat-to-robot = El robot juega con el { ADJECTIVE($colour) }
    .hint = Su nivel es { $level }
seat-taken-back = Ahora juega { $player }
    .hint = El robot deja el { ADJECTIVE($colour) }
seat-renamed = ¡Hola, { $player }!
    .hint = Juegas con el { ADJECTIVE($colour) }
recap-bedtime = Pausa para dormir
ahead =
    { $count ->
        [one] Va ganando { $players }
       *[other] Van ganando { $players }
    }
all-level = Hay empate
recap-board = Cambió el tablero
    .hint = Revisen que los { PLURAL($pawn) } coincidan
recap-check = Todos en su lugar
    .hint = El tablero está igual que la pantalla
recap-correction = Corregido
    .hint =
        { $count ->
            [0] Nada se movió
           *[other] { CAPITAL($changes) }
        }
changed =
    .one-pawn = el { $pawn } { WHOSE($player) } está { AT($place) }
    .pawns = se movieron { $count } { PLURAL($pawn) }
    .tokens = cambiaron las medallas
    .power-ups = el Fuego y el Hielo están en su lugar
    .turn = le toca { WHOM($player) }

## Tokens

token-none = No hay medalla
    .hint = Ya no quedan
token-character = ¡Una medalla!
    .hint = { $player } tiene { amount.tokens }
token-of = ¡La medalla { WHOSE($character) }!
token-candace = ¡Candace te acusó!
    .hint =
        { $loses ->
            [yes] { $player } pierde una medalla
           *[no] { $player } no tiene medallas que perder
        }
shuffle-candace =
    { $loses ->
        [yes]
            { $speaker ->
                [robot] Mézclala en el montón, con una de mis medallas
               *[host] Mézclala en el montón, con una de tus medallas
            }
       *[no] Mézclala en el montón
    }
return-tokens =
    { $speaker ->
        [robot] Pon mis medallas debajo del montón.
       *[host] Pon tus medallas debajo del montón.
    }
take-token = Toma la medalla de arriba del montón.
    .title = Medalla para { $player }
    .detail = Toma una. ¿Quién sale?
real-token-character = Un personaje
    .hint = ¿Es un personaje?
    .detail = Quédatela
real-token-candace = Candace
    .hint = ¿O es Candace?
    .detail = ¡Te acusó!
real-token-none = No quedan
    .detail = Se acabó el montón

## Winning

won =
    { $count ->
        [one] ¡Ganó { $winners }!
       *[other] ¡Ganaron { $winners }!
    }
    .hint = Todos sus { PLURAL($pawn) } están en Home
came-second = ¡Segundo lugar para { $player }!
play-on = Los demás siguen jugando
runners-up = { $places }
    .place =
        { $position ->
            [3] tercer lugar para { $player }
           *[2] segundo lugar para { $player }
        }
well-played = ¡Todos jugaron muy bien!
robot-hello =
    { $recalls ->
       *[never-met] ¡Hola, { $player }! Soy Bip.
        [they-won] ¡Hola, { $player }! ¡La última vez me ganaste!
        [it-won] ¡Hola, { $player }! La última vez tuve suerte.
        [another-won] ¡Hola, { $player }! Qué gusto verte otra vez.
    }
robot-goodbye =
    { $has_won ->
        [yes] ¡Buena partida! Gracias por mover por mí.
       *[no] ¡Muy bien jugado! Me divertí mucho.
    }

## Putting the real pawns back, and saying where everyone is

taken-back = Jugada deshecha
played-again = Jugada rehecha
put-back =
    .detail = Acomoda el tablero
    .first = Primero
    .tokens = Medallas
    .holdings = { $holdings }
other-board = Ahora la pantalla tiene el otro tablero.
player-is-back = ¡Volvió { $player }! Primero pongan en Start los { PLURAL($pawn) } { PLURAL($colour) }.
player-is-gone = Quiten del tablero los { PLURAL($pawn) } { PLURAL($colour) }.
put-pawn =
    { $to ->
        [start] El { $pawn } { WHOSE($player) } va a Start.
        [home] El { $pawn } { WHOSE($player) } va a Home.
       *[square] El { $pawn } { WHOSE($player) } va aquí.
    }
    .hint = Llévalo hasta { $place }.
    .title = { CAPITAL($pawn) } { WHOSE($player) }
    .detail =
        { $to ->
            [start] A Start
            [home] A Home
           *[square] Sigue la flecha
        }
put-as-shown = Los { PLURAL($pawn) } { WHOSE($player) } van aquí.
nothing-to-move = Nada que mover
    .detail = Cada { $pawn } se queda donde está
pawns-of = { CAPITAL(PLURAL($pawn)) } { WHOSE($player) }
pawns-at = { amount.pawns } { AT($place) }.
tokens-held =
    { $count ->
        [0] Sin medallas
       *[other] { CAPITAL(amount.tokens) }
    }
