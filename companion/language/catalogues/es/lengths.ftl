goal =
    { $partners ->
       *[no] Gana quien lleve primero { goal.pawns } a Home.
        [yes] Gana la pareja que lleve primero { goal.pawns } a Home.
    }
    .pawns =
        { $every ->
            [yes] todos sus { PLURAL($pawn) }
           *[no] { amount.pawns }
        }
all-in-start = Pongan { amount.pawns } en el Start de cada jugador.
shorter-game =
    { $begin ->
       *[out] Un { $pawn } de cada color empieza a la salida de Start.
        [safe] Un { $pawn } de cada color empieza en su primera casilla segura.
    }

pawns-begin =
    { $count ->
        [one] Un { $pawn } empieza { AT($place) }.
       *[other] { $count } { PLURAL($pawn) } empiezan { AT($place) }.
    }

## The helping hand

privilege-any-home = { $player } entra en Home aunque le sobren pasos.
privilege-best-two = { $player } ve solo las dos mejores jugadas.
privilege-shield = { $player } tiene un escudo, y nadie toca sus { PLURAL($pawn) }.
two-best = Tus dos mejores jugadas
shield-holds = ¡{ $player } tiene su escudo!
close-enough = ¡Alcanza y sobra!
reason-shielded = { $other } tiene un escudo.
tip-goal = ¡Así llega a Home el último { $pawn } que te falta!
won-shorter = ¡Qué carrera!

## The last round

last-round = Última ronda
    .detail = Un turno más cada uno, y gana quien va adelante
    .or-stop = Terminen la partida otro día
    .refused = Ya es tarde para pedir una última ronda.
last-round-called = ¡Última ronda!
    .hint = Un turno más cada uno, y luego gana quien va adelante
last-turn = Último turno { WHOSE($player) }
then-who-leads = Muevan, y luego toquen a quien va adelante
won-last-round = En primer lugar a la hora de dormir
