rule-one_pawn_starts_out = Al empezar
    .hint =
        { $value ->
           *[no] Todos los { PLURAL($pawn) } empiezan en Start.
            [yes] Un { $pawn } por color empieza afuera.
        }
rule-leave_start = Salir de Start
    .hint =
        { $value ->
           *[one-or-two] De Start solo se sale con un 1 o un 2.
            [any-forward] Se sale con cualquier número que avance.
        }
rule-exact_home = Llegar a Home
    .hint =
        { $value ->
           *[yes] A Home se llega con el número exacto.
            [no] Sirve cualquier número que alcance.
        }
rule-own_pawn = Caer en tu propio { $pawn }
    .hint =
        { $value ->
           *[refused] No se permite.
            [bumped] En el camino, lo mandas a Start.
        }
rule-who_slides = Toboganes
    .hint =
        { $value ->
           *[other-colours] Resbalas en todos los colores menos el tuyo.
            [own-colour] Solo resbalas en tu propio color.
            [every-colour] Resbalas en todos los colores.
        }
rule-switched_pawn_slides = El rival, tras un cambio
    .hint =
        { $value ->
           *[no] Se queda donde lo pones.
            [yes] Resbala si queda en un tobogán.
        }
rule-must_switch = Un 11 que no avanza
    .hint =
        { $value ->
           *[no] Puedes cambiar o pasar.
            [yes] Tienes que cambiar si puedes.
        }
rule-sorry_may_go_four = Sorry!
    .hint =
        { $value ->
           *[no] Solo come, desde Start.
            [yes] Come, o avanza 4.
        }
rule-two_goes_again = Un 2
    .hint =
        { $value ->
           *[yes] Vas otra vez.
            [no] No vas otra vez.
        }
rule-unplayed_two_goes_again = Un 2 sin jugada
    .hint =
        { $value ->
           *[yes] Vale como cualquier otro 2.
            [no] Se acaba tu turno.
        }
rule-play_on = Cuando alguien gana
    .hint =
        { $value ->
           *[no] Se acaba la partida.
            [yes] Se sigue por el segundo lugar.
        }
rule-first_player = Quién empieza
    .hint =
        { $value ->
           *[chosen] Puede empezar cualquiera.
            [youngest] Empieza quien tenga menos años.
            [biggest-fan] Empieza quien sea más fan.
        }

## Mistakes

bad-schema = Esta edición es para otra versión de Sorry Companion.
    .detail = schema: se esperaba de 1 a { $wanted }, y hay { $found }
bad-sides = El tablero necesita un lado de cada color.
    .detail = sides: se esperaba un lado para cada uno de { $wanted }, y hay { $found }
bad-file-name = El nombre de la edición no puede empezar con punto ni llevar una barra.
    .detail = name: se esperaba un nombre que sirva para un archivo, y hay { $found }
bad-same-colours = Hay dos colores que se llaman { $name }.
    .detail = sides.name: se esperaba un nombre distinto en cada lado, y { $found } se repite
bad-cast-size = Debe haber cuatro personajes, o ninguno.
    .detail = characters: se esperaban cuatro nombres o ninguno, y hay { $found }
bad-same-characters = Hay dos personajes que se llaman { $name }.
    .detail = characters: se esperaban cuatro nombres distintos, y { $found } se repite
bad-character = Este juego no trae el personaje del { ADJECTIVE($colour) }.
    .detail =
        { $count ->
            [0] { $key }: no se esperaba ninguno, porque no hay personajes, y hay { $found }
           *[other] { $key }: se esperaba uno de { $wanted }, y hay { $found }
        }
bad-no-character = Falta el personaje del { ADJECTIVE($colour) }.
    .detail = { $key }: se esperaba un personaje en los cuatro lados, o en ninguno
bad-shared-character = { $name } no puede tener dos colores.
    .detail = sides.character: se esperaba uno distinto en cada lado, y { $found } se repite
bad-no-faces = No hay nada que sacar.
    .detail = chance.faces: se esperaba al menos un número
bad-wedges = Una ruleta puede tener hasta { $most } partes.
    .detail = chance.faces: se esperaban hasta { $most } partes en una ruleta, y hay { $found }
bad-shared-exit = Start y la Safety Zone comparten casilla en el lado { ADJECTIVE($colour) }.
    .detail = { $key }: se esperaba una casilla distinta de start_exit, y las dos son { $found }
bad-shared-token-space = Hay dos estrellas en una casilla del lado { ADJECTIVE($colour) }.
    .detail = { $key }: se esperaba cada casilla una vez, y { $found } se repite
bad-slide-count = Un lado puede tener hasta { $most } toboganes.
    .detail = { $key }: se esperaban hasta { $most } toboganes, y hay { $found }
bad-slide-colours = Un tobogán repite un color en el lado { ADJECTIVE($colour) }.
    .detail = { $key }: se esperaba cada color una vez, y hay { $found }
bad-overlap = Dos toboganes se enciman en el lado { ADJECTIVE($colour) }.
    .detail = { $key }: se esperaban toboganes separados, y hay de { $start } a { $end } y de { $next_start } a { $next_end }
bad-portal = El portal { ADJECTIVE($colour) } debe ir al final de un tobogán.
    .detail = { $key }: se esperaba el final de un tobogán, y hay { $found }
bad-lone-portal = El portal { ADJECTIVE($colour) } necesita otro enfrente, en el lado { ADJECTIVE($other) }.
    .detail = { $key }: se esperaba un portal, porque el lado opuesto, { $side }, tiene uno
bad-no-one-or-two = Nadie sale de Start sin un 1 o un 2.
    .detail = chance.faces: se esperaba un 1 o un 2; sin ellos no se sale de Start
bad-no-forward = Nadie sale de Start sin un número que avance.
    .detail = chance.faces: se esperaba un número que avance; sin él no se sale de Start
bad-dead-end = { $colour } nunca llegaría a Home desde { $place }.
    .detail = chance.faces: se esperaban números que lleven a Home a todos; un peón { $side } no llega desde { $place }
bad-backward = Con tantos cuatros, los peones retrocederían más de lo que avanzan.
    .detail = chance.faces: se esperaban números que sumen más pasos adelante que atrás
bad-number =
    { $what ->
       *[pawns] Cada jugador necesita de { $least } a { $most } peones.
        [faces] Puede haber de { $least } a { $most } de cada número.
        [tokens] Puede haber de { $least } a { $most } medallas.
        [candace] Puede haber de { $least } a { $most } medallas de Candace.
        [zoom] Un zoom puede costar de { $least } a { $most } medallas.
        [squares] El lado { ADJECTIVE($colour) } necesita de { $least } a { $most } casillas.
        [exit] Start debe quedar entre las esquinas del lado { ADJECTIVE($colour) }.
        [entry] La Safety Zone debe quedar entre las esquinas del lado { ADJECTIVE($colour) }.
        [zone] La Safety Zone del lado { ADJECTIVE($colour) } necesita de { $least } a { $most } casillas.
        [token-space] Una estrella queda fuera del lado { ADJECTIVE($colour) }.
        [slide] Los toboganes del lado { ADJECTIVE($colour) } deben ir hacia adelante y acabar antes de la esquina.
    }
    .detail = { $key }: se esperaba de { $least } a { $most }, y hay { $found }
bad-blank = { bad-text.what } no puede quedar en blanco.
    .detail = { $key }: se esperaba un texto, y no hay ninguno
bad-length = { bad-text.what } puede tener hasta { $most } letras.
    .detail = { $key }: se esperaban hasta { $most } caracteres, y hay { $found }
bad-text = { bad-text.what } tiene algo que no se puede mostrar.
    .detail = { $key }: no se esperaban caracteres de control, y hay { $found }
    .what =
        { $what ->
           *[name] El nombre de la edición
            [title] El título de la edición
            [pawn] La palabra para un peón
            [switch] La palabra para un cambio
            [colour] El nombre de un color
            [character] El nombre de un personaje
        }
bad-file = El archivo de esa edición tiene un error.
no-such-edition = No hay ninguna edición con ese nombre.
    .detail = { $name }: no existe esa edición; se esperaba { $wanted } o la ruta de un archivo de edición
