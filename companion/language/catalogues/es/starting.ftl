welcome = ¡Hola otra vez! ¿Seguimos?
    .title = Sorry Companion
    .detail = ¡Hola otra vez!
which-edition = ¿Qué Sorry! tienen?
    .hint = Elijan el que está en la mesa
contents =
    .all = { CAPITAL($parts) }
    .spinner = una ruleta
    .cards = cartas
    .portals = portales
    .tokens = fichas
    .power-ups = dos poderes
    .pawns = { amount.pawns } por color
play-the-robot = Contra el robot
    .hint = Elige el tablero que está en la mesa
    .detail = Solo tú y yo
pick-colour-and-level = Elige tu color y la dificultad
robot-colour = El robot juega con el { ADJECTIVE($colour) }.
head-start = Un { $pawn } ya afuera
    .hint = Para empezar más rápido.
does-it-match = ¿Su tablero es igual?
    .hint = Tuvimos que adivinar cómo es este
check-my-board = Revisarlo
    .detail = Unos dibujos, unos tres minutos
just-play = Solo jugar
    .detail = Se cambia después, en Corregir
whose-colour = ¿De qué color es { $character }?
    .hint = Miren las bases de la caja. Solo se hace una vez

## The players

who-is-playing = ¿Quién juega?
    .hint = Toquen dos, tres o cuatro colores
seat = { $colour }
    .detail =
        { $kind ->
           *[person] juega
            [character] con el { ADJECTIVE($colour) }
            [robot] es el robot
            [left] Toca y vuelve
            [empty] Toca y juega
        }
seat-robot = Robot para el { ADJECTIVE($colour) }
seat-level = Nivel del { ADJECTIVE($colour) }
seat-name = Nombre del { ADJECTIVE($colour) }
    .detail = Nombre
characters = Personajes
who-is = ¿Quién es el { ADJECTIVE($colour) }?
rematch = ¿Otra partida?
    .hint =
        { $unfinished ->
            [yes] Elijan quién empieza. Esta espera en Las partidas
           *[no] Elijan quién empieza
        }
goes-first = Empieza
change-players = Otros jugadores
who-starts = ¿Quién empieza?

know-the-game = ¿Saben jugar?
teach-us = Enséñanos
    .detail = Explico, y cuento con ustedes
we-know-it = Ya sabemos
    .detail = Hablo menos. El botón confirma la jugada

## Ways to play

ways-to-play = Variantes
    .detail = Piezas de verdad, contar
real-cards =
    { $chance ->
        [spinner] Ruleta de verdad
       *[cards] Cartas de verdad
    }
    .hint = { CAPITAL(verb.draw) } y toca lo que salió.
quick-game = Modo rápido
    .hint = El botón también confirma la jugada.
real-tokens = Fichas de verdad
    .hint = Toma una y toca quién salió.
counts-alone = Contar sin ayuda: { $colour }
    .hint = { $player } descubre cada jugada.

## Get ready

get-ready = Prepárense
    .detail = Nuestro dibujo de este tablero es aproximado
set-out = Armen el tablero
    .hint =
        { $head_start ->
            [yes] Un { $pawn } de cada color va a la salida de Start, y el resto adentro.
           *[no] Pongan { amount.pawns } en el Start de cada jugador.
        }
shuffle = Mezclen
    .hint =
        { $pieces ->
           *[cards] Pongan las cartas boca abajo.
            [tokens] Pongan las fichas boca abajo.
            [cards-tokens] Pongan las cartas y las fichas boca abajo.
        }
not-needed = No hace falta
    .hint =
        { $pieces ->
           *[cards] No necesitan las cartas.
            [spinner] No necesitan la ruleta.
            [tokens] No necesitan las fichas.
            [cards-tokens] No necesitan las cartas ni las fichas.
            [spinner-tokens] No necesitan la ruleta ni las fichas.
        }
robots-pawns = El robot
    .hint = El robot es { $colours }, y ustedes mueven sus { PLURAL($pawn) }.
first-turn = Primer turno
    .hint = Empieza { $player }.
button-in-reach = El botón, a mano
    .hint = Empieza { $player }.
already-playing = Ya empezamos
lets-play = ¡A jugar!
