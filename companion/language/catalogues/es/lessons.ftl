card-help = Qué hace { card-name }
help-forward =
    { $first ->
       *[yes] Avanza { $forward } con un { $pawn }.
        [no] O avanza { $forward } con un { $pawn }.
    }
help-back =
    { $first ->
       *[yes] Retrocede { $back } con un { $pawn }.
        [no] O retrocede { $back } con un { $pawn }.
    }
help-sorry = Pon un { $pawn } de tu Start donde está el de otro jugador, y cómetelo.
help-enter = O saca un { $pawn } de Start.
help-split = O reparte el { $forward } entre dos { PLURAL($pawn) }, como 3 y 4.
help-switch = O haz { A($switch) } con el { $pawn } de otro jugador en el camino.
help-zoom = Manda uno de tus { PLURAL($pawn) } directo a Home, aunque esté en Start.
help-from-start = Puede salir de Start.
help-must-switch = Si no puedes avanzar { $forward }, tienes que hacer { A($switch) }, si hay con quién.
help-may-stay = Si no puedes avanzar { $forward }, puedes no mover.
help-safe = En una Safety Zone no se toca a nadie.
help-again = ¡Luego, { verb.draw } otra vez!

how-to-play = Cómo se juega
    .detail = Cómo se juega, { $number } de { $count }
lesson-race = Si puedes mover, tienes que mover.
    .title = Carrera a Home
lesson-leave =
    .title = Salir de Start
lesson-bump = Puedes saltar { PLURAL($pawn) }. Si caes en el de otro, te lo comes y vuelve a su Start. ¡Sorry!
    .title = Comer
lesson-slide = En un tobogán comes a todos los que estén en él.
    .title = El tobogán
lesson-slide-colours = En un tobogán solo resbalan los colores que muestra.
lesson-portal = Resbala hasta un portal y sal al otro lado del tablero.
lesson-tokens = Cae en una estrella y toma una medalla. Con { $count }, un { $pawn } hace zoom a Home.
    .title = Medallas
lesson-candace = ¡Candace te quita una!
lesson-safe = En tu Safety Zone estás a salvo: nadie te puede tocar.
    .title = A salvo, y a Home

## The introduction

way-find = Busca tu Start en el tablero de verdad. Luego toca aquí el mismo lugar.
    .title = Busca tu Start
way-start = Toma un { $pawn } de verdad de tu Start. Luego aprieta el botón.
    .title = Toma uno
way-round = Da toda la vuelta, como las agujas del reloj.
    .title = Da la vuelta
way-goal = Entra por tu color, y llévalo a Home.
    .title = Llega a Home
way-back = Ahora ponlo otra vez en Start, y aprieta el botón.
    .title = Devuélvelo
press-when-there = Al llegar, aprieta el botón.
skip-introduction = Saltar

## What a learner is told when an idea first comes up

what-is-split = Repartir es mover dos { PLURAL($pawn) }, como 3 y 4.
what-is-switch = Es cambiar de lugar con el { $pawn } de otro.
what-is-sorry = Toma el lugar del { $pawn } de otro.
teach-enter = Se sale con un 1 o un 2.
teach-count-out = Se cuenta desde la salida de Start.
teach-back = Hacia atrás, al revés que siempre.
teach-hop = Se salta a los que estorban.
teach-shared = Se reparten los siete pasos.
teach-safe = Entra en la Safety Zone.
teach-shelter = Ahí está a salvo de todos.
teach-exact = A Home se llega con el número exacto.
teach-home = Ahí se queda para siempre.
teach-land-on = El { $pawn } que cae sobre otro lo come.
teach-slide-bump = En el tobogán se come a todos.
teach-no-slide = Es un tobogán, pero no para este color.
teach-own-slide = Nadie baja por el tobogán de su color.
teach-switch = Los dos { PLURAL($pawn) } cambian de lugar.
teach-sorry = Cae justo sobre el otro { $pawn }.
teach-again = El 2 da otro turno.
teach-ice = No se mueve, y nadie lo toca.
teach-fire = Si llega a Home, se lleva a otro.
