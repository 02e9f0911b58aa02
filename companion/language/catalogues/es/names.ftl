colour-red = Rojo
    .adjective = rojo
    .plural = rojos
colour-blue = Azul
    .adjective = azul
    .plural = azules
colour-yellow = Amarillo
    .adjective = amarillo
    .plural = amarillos
colour-green = Verde
    .adjective = verde
    .plural = verdes
edition-classic = Clásico
edition-travel = De viaje
edition-phineas-ferb = Phineas y Ferb
edition-fire-and-ice = Fire & Ice
edition-copy =
    { $number ->
        [1] Mi juego { $original }
       *[other] Mi juego { $original } { $number }
    }
character-phineas = Phineas
character-ferb = Ferb
character-agent-p = Agente P
character-doofenshmirtz = Dr. Doofenshmirtz
-word-pawn = peón
    .plural = peones
    .english = pawn
-word-mover = peón
    .plural = peones
    .english = mover
-word-switch = cambio
    .english = switch
-word-swap = cambio
    .english = swap

own-words = { $text }
own-colour = { $text }
    .adjective = de color { $text }
    .plural = de color { $text }
    .wearing = de color { $text }
# The word's own gender is not known, so it follows one that is.
-own-pawn = peón { $text }
    .a = un peón { $text }
    .plural = peones { $text }
    .english = { $text }
-own-switch = { $text }
    .a = un cambio «{ $text }»
some-character = personaje
the-same = igual
edition-own = Tu propia edición
some-name = Nombre { $number }

robot = Bip
relative-mom = Mamá
relative-dad = Papá
relative-grandma = Abuela
relative-grandpa = Abuelo
animal-cat = Gato
animal-dog = Perro
animal-owl = Búho
animal-lion = León
animal-frog = Rana
animal-duck = Pato
animal-mouse = Ratón
animal-pig = Cerdito
namesake = { $name } { WEARING($colour) }
level-gentle = Amable
level-random = Al azar
level-easy = Fácil
level-normal = Normal
level-expert = Experto

card-name =
    { $face ->
        [sorry] Sorry!
        [zoom] un zoom
        [ice] el Hielo
        [fire] el Fuego
        [dash] la carrera
        [bonus] el premio del Fuego
       *[other] el { $face }
    }
    .a =
        { $face ->
            [sorry] Sorry!
            [zoom] un zoom
           *[other] un { $face }
        }
printed =
    .start = Start
    .home = Home
    .sorry = Sorry!

## Places keep the words on the board: Start, Home and Safety Zone. Each can follow "hasta"
## and "desde". A landmark's .of has the "de" joined to its article.

-place-start = Start
    .at = en Start
-place-home = Home
    .at = en Home
-place-safe = la casilla segura { $number }
    .at = en la casilla segura { $number }
-place-exit = la salida del Start { ADJECTIVE($colour) }
    .at = en la salida del Start { ADJECTIVE($colour) }
-place-on-slide =
    { $space ->
        [1] el inicio { OF($landmark) }
        [last] el final { OF($landmark) }
       *[other] la casilla { $space } { OF($landmark) }
    }
    .at =
        { $space ->
            [1] al inicio { OF($landmark) }
            [last] al final { OF($landmark) }
           *[other] en la casilla { $space } { OF($landmark) }
        }
-place-on = { $landmark }
    .at = en { $landmark }
-place-past = { $count } después { OF($landmark) }
-place-before = { $count } antes { OF($landmark) }
-landmark =
    { $kind ->
        [start] el Start { ADJECTIVE($colour) }
        [portal] el portal { ADJECTIVE($colour) }
        [slide] el tobogán { ADJECTIVE($colour) }
        [short-slide] el tobogán corto { ADJECTIVE($colour) }
        [long-slide] el tobogán largo { ADJECTIVE($colour) }
        [slide-1] el primer tobogán { ADJECTIVE($colour) }
        [slide-2] el segundo tobogán { ADJECTIVE($colour) }
        [slide-3] el tercer tobogán { ADJECTIVE($colour) }
        [slide-4] el cuarto tobogán { ADJECTIVE($colour) }
       *[corner] la esquina antes del Start { ADJECTIVE($colour) }
    }
    .of =
        { $kind ->
            [start] del Start { ADJECTIVE($colour) }
            [portal] del portal { ADJECTIVE($colour) }
            [slide] del tobogán { ADJECTIVE($colour) }
            [short-slide] del tobogán corto { ADJECTIVE($colour) }
            [long-slide] del tobogán largo { ADJECTIVE($colour) }
            [slide-1] del primer tobogán { ADJECTIVE($colour) }
            [slide-2] del segundo tobogán { ADJECTIVE($colour) }
            [slide-3] del tercer tobogán { ADJECTIVE($colour) }
            [slide-4] del cuarto tobogán { ADJECTIVE($colour) }
           *[corner] de la esquina antes del Start { ADJECTIVE($colour) }
        }
# It is only ever counted from, so it has just the form with "de".
-shared-slide =
    { $kind ->
       *[slide] del tobogán del lado { ADJECTIVE($colour) }
        [short-slide] del tobogán corto del lado { ADJECTIVE($colour) }
        [long-slide] del tobogán largo del lado { ADJECTIVE($colour) }
        [slide-1] del primer tobogán del lado { ADJECTIVE($colour) }
        [slide-2] del segundo tobogán del lado { ADJECTIVE($colour) }
        [slide-3] del tercer tobogán del lado { ADJECTIVE($colour) }
        [slide-4] del cuarto tobogán del lado { ADJECTIVE($colour) }
    }
place = { CAPITAL($place) }
whereabouts = { CAPITAL(AT($place)) }
