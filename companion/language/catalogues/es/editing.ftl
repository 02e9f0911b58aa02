match-my-set = Como el mío
    .hint = ¿Qué es distinto en el tuyo?
delete-edition = ¿Borrar { $edition }?
    .hint = Sus partidas se conservan
which-side = Qué lado
    .all = Todos los lados igual
    .one = Solo el lado { ADJECTIVE($colour) }
fewer = Menos { counted.what }
more-of = Más { counted.what }
counted =
    .what =
        { $what ->
            [spaces] casillas
            [pawns] peones
            [characters] medallas de personaje
            [candace] medallas de Candace
            [to_zoom] medallas para un zoom
            [sorry] de Sorry!
           *[other] del { $what }
        }
topic-spaces = Casillas
question-spaces = ¿Cuánto mide un lado?
    .hint = Cuenta sus casillas, con las dos esquinas
topic-colours = Colores
question-colours = ¿Qué color sigue?
    .hint = Ordénalos en el sentido del reloj
rename = Otro nombre para { $colour }
earlier = Subir { $colour }
    .detail = Subir
name-the-colour = ¿Cómo se llama este color?
topic-exit = Start
question-exit = ¿Por dónde se sale?
    .hint = Toca la casilla de salida de un Start
    .detail = El aro marca dónde creemos que está. Si no es ahí, toca la casilla correcta.
topic-entry = Entrada
question-entry = ¿Por dónde se entra?
    .hint = Toca la entrada de una Safety Zone
    .detail = { question-exit.detail }
topic-zone = Safety Zone
question-zone = ¿Cuánto mide la Safety Zone?
    .hint = Cuenta sus casillas, sin Home
topic-slides = Toboganes
question-slides = ¿Dónde hay toboganes?
    .hint = Toca las dos puntas de cada uno
    .other-end = ¿Dónde termina?
    .detail = Para poner un tobogán, toca dónde empieza y dónde termina. Para quitarlo, tócalo.
topic-slide-colours = Quién resbala
question-slide-colours = ¿Quién resbala ahí?
    .hint = Toca un tobogán, y luego sus colores
topic-portals = Portales
question-portals = ¿Dónde hay portales?
    .hint = Cada uno va al final de un tobogán
    .detail = Toca un tobogán para poner un portal al final. Tócalo otra vez para quitarlo.
topic-token-spaces = Estrellas
question-token-spaces = ¿Dónde se ganan medallas?
    .hint = Toca cada casilla que da medalla
    .detail = Toca una casilla para ponerle una estrella. Toca una estrella para quitarla.
topic-faces =
    { $chance ->
        [spinner] Ruleta
       *[cards] Cartas
    }
question-faces = ¿Cuántos de cada uno?
    .hint = Cuenta tus cartas, o las partes de tu ruleta
cards-or-spinner = Cartas o ruleta
    .detail =
        { $chance ->
            [spinner] Una ruleta de { $count }
           *[cards] Un mazo de { $count }
        }
topic-tokens = Medallas
question-tokens = ¿Cuántas medallas?
    .hint = Cuenta las de tu caja
    .characters = De personajes
    .candace = De Candace
    .to_zoom = Para un zoom
topic-pawns = Peones
question-pawns = ¿Cuántos por color?
    .hint = Cuenta los de un color
topic-characters = Personajes
question-characters = ¿Quién es cada color?
    .hint = Toca uno para cambiarlo
character-of = Personaje del { ADJECTIVE($colour) }
word-for-pawn = El peón
    .hint = En inglés le digo «{ ENGLISH($word) }».
word-for-switch = El cambio
    .hint = En inglés le digo «{ ENGLISH($word) }».
slides-show-colours = Toboganes
    .hint = En cada uno resbalan los colores que muestra.
