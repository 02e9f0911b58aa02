reason-already-home = Ese { $pawn } ya está en Home, y ahí se queda.
reason-needs-one-or-two = De Start solo se sale con un 1 o un 2.
reason-no-back-from-start = De Start no se puede salir para atrás.
reason-needs-exact-count =
    { $speaker ->
        [robot] Para llegar a Home necesito justo { $needed }.
       *[host] Para llegar a Home necesitas justo { $needed }.
    }
reason-own-pawn-there =
    { $speaker ->
        [robot] No puedo caer en mi propio { $pawn }.
       *[host] No puedes caer en tu propio { $pawn }.
    }
reason-not-your-pawn = Ese { $pawn } es { WHOSE($other) }, y le toca { WHOM($player) }.
reason-did-not-move = Ahí es donde está ahora el { $pawn }.
reason-wrong-count = { amount.that-is }, y sacaste un { $face }.
reason-wrong-count-back = { amount.that-is } para atrás, y con un { $face } retrocedes { $needed }.
reason-goes-forward = Con { card-name.a } se avanza, no se retrocede.
reason-goes-back = Con { card-name.a } se retrocede, no se avanza.
reason-enters-on-exit = Al salir, el { $pawn } se queda justo a la salida de Start.
reason-not-into-start = Un { $pawn } solo vuelve a Start si se lo comen.
reason-anothers-place = Ahí solo entran los { PLURAL($pawn) } { PLURAL($colour) }.
reason-must-turn-in = No te pases de tu Safety Zone. ¡Entra!
reason-no-backing-in = A tu Safety Zone no se entra para atrás.
reason-own-slide = En tu propio color no resbalas.
reason-anothers-slide = Solo resbalas en tu propio color.
reason-slide-lacks-colour = En ese tobogán no resbala el { ADJECTIVE($colour) }: no tiene su color.
reason-portal-needs-slide = El portal solo funciona si llegas resbalando.
reason-zoom-goes-home = Con { card-name } se llega hasta Home.
reason-sorry-from-start =
    { $speaker ->
        [robot] Sorry! se juega con un { $pawn } de mi Start.
       *[host] Sorry! se juega con un { $pawn } de tu Start.
    }
reason-none-in-start =
    { $speaker ->
        [robot] Para eso necesito un { $pawn } en Start.
       *[host] Para eso necesitas un { $pawn } en Start.
    }
reason-sorry-needs-opponent = Con Sorry! hay que caer en el { $pawn } de otro jugador.
reason-nobody-to-bump = No hay a quién comer en el camino.
reason-sheltered = Ahí está a salvo el { $pawn } { WHOSE($other) }.
reason-switch-from-track = Solo un { $pawn } en el camino puede hacer { A($switch) }.
reason-split-has-no-partner = { amount.that-is }, y ningún otro { $pawn } puede avanzar { $needed }.
reason-split-needs-another = Otro { $pawn } tiene que avanzar { $needed }.
reason-split-wrong-rest = { amount.that-is }, y lo que falta de tu { $face } es { $needed }.
reason-split-wrong-total = { amount.that-is } en total, y sacaste un { $face }.
reason-split-unfinished = { amount.that-is }. Otro { $pawn } tiene que avanzar { $needed }.
reason-must-move = Tienes una jugada, así que hay que hacerla.
reason-must-slide = Caíste en un tobogán: resbala hasta el final.
reason-must-teleport = Llegaste a un portal: sal por el otro lado.
reason-must-bump = Te comiste el { $pawn } { WHOSE($other) }, así que vuelve a Start.
reason-must-switch-both = En { A($switch) }, el { $pawn } { WHOSE($other) } va a donde estaba el tuyo.
reason-not-touched = Nadie se comió el { $pawn } { WHOSE($other) }, así que se queda donde estaba.
reason-too-many-moved =
    { $needed ->
        [one] Con { card-name.a } solo se mueve un { $pawn }.
       *[other] Con { card-name.a } solo se mueven { $needed } { PLURAL($pawn) }.
    }

## Why the table refuses a command

square-shared = { $other } { AND($colour) } están { AT($place) }. En una casilla solo cabe uno.
square-shared-own = Hay dos { PLURAL($pawn) } { PLURAL($colour) } { AT($place) }. En una casilla solo cabe uno.
too-many-tokens = El juego no trae tantas medallas.
all-finished = No pueden haber terminado todos: la partida acaba antes.
edit-would-finish = Con { amount.pawns } por jugador, la partida ya sería { WHOSE($players) }. Cámbialo después.
edit-after-finishers = { $players } ya terminaron, así que esta partida tiene que seguir.
edit-parts-partners = Con ese orden, las parejas quedarían lado a lado. Cámbialo después.
refused =
    .partner-is-home = Su pareja ya llegó a Home y ganaría al instante. Mejor denle el lugar al robot.
    .robot-for-points = El robot no puede sostener cinco cartas.
    .no-points = Ya no se juega por puntos: no se puede con un robot ni por parejas.
    .robot-needs-pawns = El robot necesita ver los peones, así que no juega en Solo repartir.
    .over = Esta partida ya terminó.
    .no-game = No hay ninguna partida.
    .nothing-to-undo = No hay nada que deshacer.
    .nothing-to-redo = No hay nada que rehacer.
    .not-racing = Ese jugador no está en la carrera.
    .built-in = Las ediciones incluidas no se pueden borrar.
    .cannot-leave = Se necesitan dos jugadores.
