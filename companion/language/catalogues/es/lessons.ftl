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
help-switch = O haz un { $switch } con el { $pawn } de otro jugador en el camino.
help-zoom = Manda uno de tus { PLURAL($pawn) } directo a Home, aunque esté en Start.
help-from-start = Puede salir de Start.
help-must-switch = Si no puedes avanzar { $forward }, tienes que hacer un { $switch }, si hay con quién.
help-may-stay = Si no puedes avanzar { $forward }, puedes no mover.
help-safe = En una Safety Zone no se toca a nadie.
help-again = ¡Luego, { verb.draw } otra vez!

how-to-play = Cómo se juega
    .detail = Cómo se juega, { $number } de { $count }
lesson-race = Da la vuelta al tablero y lleva { amount.pawns } a Home antes que nadie. Si puedes mover, tienes que mover.
    .title = Carrera a Home
lesson-leave =
    .title = Salir de Start
lesson-bump = Puedes saltar { PLURAL($pawn) }. Si caes en el de otro, te lo comes y vuelve a su Start. ¡Sorry!
    .title = Comer
lesson-slide = Un Slide es un tobogán: comes a todos los que estén en él.
    .title = El Slide
lesson-slide-colours = En un Slide solo resbalan los colores que muestra.
lesson-portal = Resbala hasta un portal y sal al otro lado del tablero.
lesson-tokens = Cae en una estrella y toma una ficha. Con { $count }, un { $pawn } hace zoom a Home.
    .title = Fichas
lesson-candace = ¡Candace te quita una!
lesson-safe = En tu Safety Zone estás a salvo: nadie te puede tocar.
    .title = A salvo, y a Home
