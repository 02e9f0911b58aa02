spelt =
    .number =
        { $number ->
            [1] uno
            [2] dos
            [3] tres
            [4] cuatro
            [5] cinco
            [6] seis
            [7] siete
            [8] ocho
            [9] nueve
            [10] diez
            [11] once
            [12] doce
           *[other] { $number }
        }

## Calls

call-player =
    { $speaker ->
        [robot] ¡Me toca!
       *[host] ¡{ $player }!
    }
call-again =
    { $speaker ->
        [robot] ¡Otra vez yo!
       *[host] ¡Vas otra vez!
    }
call-card =
    { $number ->
        [sorry] ¡Sorry!
       *[other] ¡Un { spelt.number }!
    }
call-back = ¡{ CAPITAL(spelt.number) } para atrás!
call-switch = ¡{ CAPITAL($switch) } con { $other }!
call-jump = ¡Salta desde Start!
call-out =
    { $speaker ->
        [robot] ¡Ya salgo!
       *[host] ¡A salir!
    }
call-stay = Nadie se mueve.
call-token = ¡Toma una medalla!
count-aloud = { CAPITAL(spelt.number) }.
one-step =
    { $back ->
        [yes] Un paso atrás.
       *[no] Un paso.
    }
other-pawn = ¡El otro { $pawn }!
this-one =
    { $first ->
        [yes] ¿Este?
       *[no] ¿O este?
    }
careful = ¡Cuidado!
warn-own-bump =
    { $count ->
        [one] Una jugada come tu propio { $pawn }.
       *[other] Algunas jugadas comen tu propio { $pawn }.
    }
is-it-there = ¿Ahí?
tokens-so-far =
    { $number ->
        [1] Ya va una.
       *[other] Ya van { spelt.number }.
    }
lose-token = Se devuelve una medalla.

## What to do next

tap-the-tick = Ahora toca el cuadro verde.
tap-a-picture = Toca el que quieras.
tap-if-there = ¿Está ahí el de verdad? Toca el cuadro verde.
moved-yet = ¿Ya lo moviste? Toca el cuadro verde cuando esté ahí.
only-a-picture = Eso es solo un dibujo. Mueve ahí el { $pawn } de verdad.
only-back = Ningún { $pawn } puede avanzar diez.
touch-your-pawn = Toca el { $pawn } que moviste.
move-real =
    { $count ->
        [one] Mueve el { $pawn } de verdad, en tu tablero.
       *[other] Mueve los { PLURAL($pawn) } de verdad, en tu tablero.
    }
explain-enter = Pon un { $pawn } a la salida de Start.
explain-slide = Resbala hasta el final.
explain-teleport = Sal al otro lado del tablero.
explain-bump = El { ADJECTIVE($colour) } vuelve a Start.

## Cries and reactions

cry-slide =
    { $wording ->
       *[1] ¡Yupi!
        [2] ¡Por el tobogán!
        [3] ¡Allá va!
        [4] ¡Qué resbalón!
        [5] ¡Cómo resbala!
        [6] ¡A resbalar!
    }
cry-portal =
    { $wording ->
       *[1] ¡Por el portal!
        [2] ¡Abracadabra!
        [3] ¡Viaje mágico!
        [4] ¡Al portal!
        [5] ¡Desapareció!
        [6] ¡Al otro lado!
    }
cry-bump =
    { $wording ->
       *[1] ¡Sorry, { $player }!
        [2] ¡Cuidado, { $player }!
        [3] ¡Lo siento, { $player }!
        [4] ¡De regreso, { $player }!
        [5] ¡Ay, no, { $player }!
        [6] ¡Con permiso, { $player }!
    }
cry-own-bump =
    { $wording ->
       *[1] ¡Uy! ¡Mismo color!
        [2] ¡Ay! ¡Un autogol!
        [3] ¡Vaya! ¡Era del equipo!
        [4] ¡Oh, no! ¡Mismo color!
        [5] ¡Caramba! ¡Un autogol!
        [6] ¡Choque! ¡Mismo color!
    }
cry-home =
    { $wording ->
       *[1] ¡Llegó a Home!
        [2] ¡Por fin en Home!
        [3] ¡A salvo en Home!
        [4] ¡Ya está en Home!
        [5] ¡Adentro!
        [6] ¡Hogar, dulce hogar!
    }
cry-no-move =
    { $wording ->
       *[1] No hay jugada.
        [2] Esta vez no.
        [3] No se puede.
        [4] No hubo suerte.
        [5] Hay que esperar.
        [6] Nada se mueve.
    }
cry-token-character =
    { $wording ->
       *[1] ¡La medalla { WHOSE($character) }!
        [2] ¡Es la medalla { WHOSE($character) }!
        [3] ¡Una medalla { WHOSE($character) }!
        [4] ¡Medalla! ¡Salió { $character }!
        [5] ¡Mira! ¡La medalla { WHOSE($character) }!
        [6] ¡Sorpresa! ¡Una medalla { WHOSE($character) }!
    }
cry-right =
    { $wording ->
       *[1] ¡Sí, muy bien!
        [2] ¡Bien contado!
        [3] ¡Exacto!
        [4] ¡Lo lograste!
        [5] ¡Perfecto!
        [6] ¡Eso es!
    }
cry-out-at-last =
    { $wording ->
       *[1] ¡Por fin afuera!
        [2] ¡Al fin!
        [3] ¡Valió la pena!
        [4] ¡Se acabó la espera!
        [5] ¡Ahora sí, en marcha!
        [6] ¡Qué bueno, ya salió!
    }
cry-near-miss =
    { $wording ->
       *[1] ¡Le faltaba tan poco!
        [2] ¡Casi estaba a salvo!
        [3] ¡Y ya casi llegaba!
        [4] ¡Por un pelito!
        [5] ¡Ay, tan cerca!
        [6] ¡Le faltaban unos pasos!
    }
cry-payback =
    { $wording ->
       *[1] ¡Esa es la revancha!
        [2] ¡Una por otra!
        [3] ¡Se la devolvió!
        [4] ¡Las vueltas que da la vida!
        [5] ¡Quedan a mano!
        [6] ¡Ahora fue al revés!
    }
cry-double-bump =
    { $wording ->
       *[1] ¡Choque doble!
        [2] ¡Dos a la vez!
        [3] ¡Dos de un golpe!
        [4] ¡Doblete!
        [5] ¡Y fueron dos!
        [6] ¡Dos por uno!
    }
cry-new-leader =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] ¡Tomo la delantera!
                [2] ¡Voy ganando!
                [3] ¡Miren, voy adelante!
                [4] ¡Cambio de líder!
                [5] ¡Ahora voy primero!
                [6] ¡A que no me alcanzan!
            }
       *[host]
            { $wording ->
               *[1] ¡Toma la delantera { $player }!
                [2] ¡Va ganando { $player }!
                [3] ¡Se adelanta { $player }!
                [4] ¡Cambio de líder!
                [5] ¡Ahora va adelante { $player }!
                [6] ¡Ahí viene { $player }!
            }
    }
cry-one-to-win =
    { $wording ->
       *[1] ¡Uno más para ganar!
        [2] ¡Solo falta uno!
        [3] ¡Ya solo queda uno!
        [4] ¡A un { $pawn } de ganar!
        [5] ¡Con uno más basta!
        [6] ¡Ya casi!
    }
cry-bad-luck =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] ¡Pobre de mí!
                [2] ¡Otra vez no!
                [3] ¡Ya cambiará mi suerte!
                [4] ¡Ay, caramba!
                [5] ¡Sigo esperando!
                [6] ¡Rayos y tornillos!
            }
       *[host]
            { $wording ->
               *[1] ¡Ánimo, { $player }!
                [2] ¡Qué mala suerte!
                [3] ¡No te rindas, { $player }!
                [4] ¡Otra vez no!
                [5] ¡Suerte para la próxima!
                [6] ¡Paciencia, { $player }!
            }
    }
