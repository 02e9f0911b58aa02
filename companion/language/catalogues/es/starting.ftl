which-edition = ¿Qué Sorry! tienen?
    .hint = Elijan el que está en la mesa
another-box = Otra caja
    .detail = También tenemos otra
welcome = ¡Hola otra vez!
sleep-well = ¡Buenas noches! Que descansen.
same-again = ¿Otra partida? ¿Cuánto tiempo tienen?
    .detail = { $players }. { $edition }
was-it-packed = ¿Guardaron el tablero?
still-out = Sigue armado
    .detail = Todo está donde lo dejamos
packed-away = Lo guardamos
    .detail = Les muestro dónde va todo
contents =
    .all = { CAPITAL($parts) }
    .spinner = una ruleta
    .cards = cartas
    .portals = portales
    .tokens = medallas
    .power-ups = dos poderes
    .pawns = { amount.pawns } por color
play-the-robot = Contra el robot
    .detail = Solo tú y Bip
who-plays-the-robot = ¿Quién juega contra el robot?
    .hint = Toca tu nombre, o un color
robot-colour = El robot juega con el { ADJECTIVE($colour) }.
does-it-match = ¿Su tablero es igual?
    .detail = Para un adulto: tuvimos que adivinar cómo es este
check-my-board = Revisarlo
    .detail = Unos dibujos, unos tres minutos
just-play = Solo jugar
    .detail = Se cambia después, en Variantes
whose-colour = ¿De qué color es { $character }?
    .hint = Miren las bases de la caja. Solo se hace una vez

## The players

who-is-playing = ¿Quién juega?
    .hint = Toca tu nombre, o un color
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
who-is = ¿Quién es el { ADJECTIVE($colour) }?
new-name = Otro nombre
your-name = ¿Cómo te llamas?
joins = ¡Juega { $player }!
plays-colour = ¡{ $player } juega con el { ADJECTIVE($colour) }!
sits-out = { $player } no juega.
table-is-full = Solo pueden jugar cuatro.
seat-ways = Cómo juega el { ADJECTIVE($colour) }
goes-first = Empieza { $player }
change-players = Otros jugadores
who-starts = ¿Quién empieza?

know-the-game = ¿Saben jugar?
if-not-the-hat = Si no, toquen el sombrero.
teach-us = Enséñanos
    .detail = Explico, y cuento con ustedes
some-do = Algunos sí
    .detail = Elijan quién aprende
we-know-it = Ya sabemos
    .detail = Hablo menos. El botón confirma la jugada
who-is-learning = ¿Quién está aprendiendo?
is-learning = { $player }
    .hint = Le enseño { WHOM($player) }.
how-long = ¿Cuánto tiempo tienen?
    .detail =
        { $measured ->
            [yes] Más o menos, a su propio ritmo
           *[no] Es un cálculo. Ya aprenderé su ritmo
        }
minutes = { $number } minutos
    .detail =
        { $length ->
            [short] Partida corta
            [medium] Partida mediana
           *[full] Partida completa
        }

## Ways to play

ways-to-play = Variantes
    .detail = Piezas de verdad, reglas
real-cards =
    { $chance ->
        [spinner] Ruleta de verdad
       *[cards] Cartas de verdad
    }
    .hint = { CAPITAL(verb.draw) } y toca lo que salió.
real-tokens = Medallas de verdad
    .hint = Toma una y toca quién salió.
house-rules = Reglas de la casa
    .hint = Como juega su familia.
    .detail = Toca una regla para cambiarla

## Get ready

get-ready = Prepárense
unfinished =
    .detail = La partida sin terminar espera en Las partidas
shuffle =
    { $pieces ->
       *[cards] Pongan las cartas boca abajo.
        [tokens] Pongan las medallas boca abajo.
        [cards-tokens] Pongan las cartas y las medallas boca abajo.
    }
not-needed =
    { $pieces ->
       *[cards] No necesitan las cartas.
        [spinner] No necesitan la ruleta.
        [tokens] No necesitan las medallas.
        [cards-tokens] No necesitan las cartas ni las medallas.
        [spinner-tokens] No necesitan la ruleta ni las medallas.
    }
robots-pawns = El robot es { $colours }, y ustedes mueven sus { PLURAL($pawn) }.
already-playing = Ya empezamos
lets-play = ¡A jugar!
