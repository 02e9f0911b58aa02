the-story = La historia
story =
    .title = La historia de la partida
    .detail =
        { $winner_count ->
            [0] { $edition }. Sin terminar, tras { amount.turns }
            [1] { $edition }. Ganó { $winners } en { amount.turns }
           *[other] { $edition }. Ganaron { $winners } en { amount.turns }
        }
    .joined-in = Participó
    .and-time = { $detail } ({ $time })
    .wins =
        { $count ->
            [one] { $count } victoria
           *[other] { $count } victorias
        }
all-games = Las partidas
    .hint = Primero las que faltan por terminar
    .detail = Terminadas o no
past-game =
    { $count ->
        [0] Sin terminar
        [1] Ganó { $winners }
       *[other] Ganaron { $winners }
    }
    .players = { $players }
    .detail = { $edition }, { amount.turns }
    .minutes = { $minutes } min
    .day-and-minutes = { $day }, { $time }
    .not-counted = Jugada dos veces, no cuenta
game-leader =
    { $count ->
        [one] Va ganando { $players }
       *[other] Van ganando { $players }
    }
date =
    .long = { $day } de { date.month } de { $year }
    .month =
        { $month ->
            [1] enero
            [2] febrero
            [3] marzo
            [4] abril
            [5] mayo
            [6] junio
            [7] julio
            [8] agosto
            [9] septiembre
            [10] octubre
            [11] noviembre
           *[12] diciembre
        }
open = Abrir
export = Exportar
delete-game = ¿Borrar esta partida?
    .hint = No se podrá recuperar

## The best moments. Each sentence is said as its move is acted out.

best-moments = Mejores jugadas
    .hint = Esta partida no tiene ninguna
watch-again = Ver otra vez
moment-win = ¡{ $player } gana la partida!
moment-zoom = ¡{ $player } vuela directo a Home!
moment-bump = ¡{ $player } manda { WHOM($other) } de vuelta a Start!
moment-switch = ¡{ $player } cambia de lugar con { $other }!
moment-portal = ¡{ $player } cruza el portal!
moment-home = ¡{ $player } llega a Home!
moment-slide = ¡{ $player } se lanza por el tobogán!
moment-shortcut = ¡{ $player } toma un atajo hacia atrás!
moment-safe = ¡{ $player } se pone a salvo!
moment-enter = ¡{ $player } sale de Start!
moment-run = ¡{ $player } avanza a toda prisa!

## The family board

family-board = Tabla familiar
    .detail = Victorias y récords
    .hint =
        { $count ->
            [0] Nadie ha jugado con nombre todavía
           *[other] Toca un nombre para ver más
        }
    .games = { $games } { $games ->
            [one] partida
           *[other] partidas
        }
    .streak = { family-board.games }, racha de { $count }
    .robots = { family-board.games } contra el robot
    .score = { $name } { $wins }, { $rival } { $losses }
people =
    .counts = { $games } { $games ->
            [one] partida
           *[other] partidas
        }, { $wins } { $wins ->
            [one] victoria
           *[other] victorias
        }
rename-person = Cambiar nombre
join = Juntar
forget = Olvidar
same-name = Nombre repetido
who-is-the-same = ¿Quién es la misma persona?
    .title = ¿Quién es también { $name }?
    .hint = Se queda el nombre que toques
is-it-the-same = ¿Es la misma persona?
    .title = ¿{ $one } es la misma persona que { $other }?
same-person = La misma persona
    .detail = Se juntan sus victorias y sus puntos
someone-else = Otra persona
    .detail = Cada quien con sus victorias y puntos
forget-person = ¿Olvidar a esta persona?
    .title = ¿Olvidar a { $name }?
    .hint = Su nombre y sus victorias no se podrán recuperar

## Awards

award-comeback = Mejor remontada
    .hint = Recuperó { amount.spaces }
award-zooms = Más zooms
    .hint = Hizo zoom { amount.times }
award-portals = Más portales
    .hint = Cruzó { amount.times }
award-slides = Más resbalones
    .hint = Resbaló { amount.times }
award-tokens = Más medallas
    .hint = Juntó { amount.tokens }
award-bumps = Más choques
    .hint = Dijo «sorry» { amount.times }
award-bumped = Nunca se rindió
    .hint = Volvió a Start { amount.times }
award-switches = Los mejores cambios
    .hint = Cambió de lugar { amount.times }
award-walk = El paseo más largo
    .hint = Contó { amount.spaces }
award-home = Como en casa
    .hint = Llegó a Home { amount.times }
award-slider = As del tobogán
    .hint = Resbaló { amount.times }
award-counter = Cuentas claras
    .hint = Contó { amount.spaces }
award-backwards = As de la reversa
    .hint = Retrocedió { amount.times }
award-sorry = La mejor suerte
    .hint = Sacó Sorry! { amount.times }
award-patient = La mayor paciencia
    .hint = Esperó { amount.turns }
award-champion = Primer lugar
    .hint = Ganó la partida
award-lucky = Buena estrella
    .hint = { award-sorry.hint }
award-again = Otra y otra
    .hint = Repitió turno { amount.times }
award-sport = Juego limpio
    .hint = Jugó { amount.turns }

## The family's records

award-wins = Más victorias
    .hint = Ganó { amount.times }
award-streak = La mejor racha
    .hint = Ganó { amount.times } seguidas
award-games = Más partidas
    .hint = Jugó { amount.times }
own-best = Récord personal
record =
    .in-one-game = { $deed } en una partida
    .in-all = { $deed } en total
    .on-average = { $deed } por partida, en promedio
    .to-the-end = { $deed } hasta el final
