goal-alone =
    { $begin ->
       *[start] Gana quien lleve primero { goal.pawns } a Home.
        [out] Todos empiezan con uno afuera, y gana quien lleve primero { goal.pawns } a Home.
        [safe] Todos empiezan con uno a salvo, y gana quien lleve primero { goal.pawns } a Home.
    }
goal-partners =
    { $begin ->
       *[start] Gana la pareja que lleve primero { goal.pawns } a Home.
        [out] Todos empiezan con uno afuera, y gana la pareja que lleve primero { goal.pawns } a Home.
        [safe] Todos empiezan con uno a salvo, y gana la pareja que lleve primero { goal.pawns } a Home.
    }
goal =
    .pawns =
        { $every ->
            [yes] todos sus { PLURAL($pawn) }
           *[no] { amount.pawns }
        }
opening =
    { $begin ->
       *[start] Pongan { amount.pawns } en el Start de cada jugador.
        [out] Un { $pawn } de cada color va a la salida de Start, y el resto adentro.
        [only] Cada { $pawn } va a la salida de su Start.
        [safe] Un { $pawn } de cada color va a su primera casilla segura, y el otro a Start.
    }

## The helping hand

helped-player = { $player } tiene una ayudita, y empieza así.
helped-needs =
    { $partners ->
       *[no] Gana si lleva { amount.pawns } más a Home.
        [yes] Su equipo gana si lleva { amount.pawns } más a Home.
    }
tip-goal = ¡Así llega a Home el último { $pawn } que te falta!
won-shorter = Ya hay suficientes { PLURAL($pawn) } en Home

## The last round

last-round = Última ronda
    .detail = Un turno más cada uno, y gana quien va adelante
    .or-stop = Terminen la partida otro día
    .refused = Ya es tarde para pedir una última ronda.
last-round-called = ¡Última ronda!
    .hint = Un turno más cada uno, y luego gana quien va adelante
last-turn = Último turno de { $player }
then-who-leads = Muevan, y luego toquen a quien va adelante
won-last-round = En primer lugar a la hora de dormir
