the-story = La historia
story =
    .title = La historia de la partida
    .detail =
        { $winner_count ->
            [0] { $edition }. Sin terminar, tras { amount.turns }
            [1] { $edition }. Ganó { $winners } en { amount.turns }
           *[other] { $edition }. Ganaron { $winners } en { amount.turns }
        }
    .and-time = { $detail } ({ $time })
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

moment-win = ¡{ $player } gana la partida!
look-back = ¡Recordemos la partida!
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

## The sticker book

sticker-book = Álbum
    .detail = Estampas, victorias y récords
    .hint =
        { $count ->
            [0] Nadie ha jugado con nombre todavía
           *[other] Toca una estampa para oírla
        }
stickers = Álbum
stickers-of = Las estampas { WHOSE($player) }.
sticker-for = ¡Una estampa nueva para { $player }!
not-yet = ¡Todavía no!
records = Récords
sticker-won =
    { $count ->
        [0] Gana una partida.
        [1] ¡Tu primera victoria!
       *[other] ¡{ $count } victorias!
    }
sticker-payback =
    { $count ->
        [0] Come a quien te comió.
        [1] ¡Tu primera revancha!
       *[other] ¡{ $count } revanchas!
    }
sticker-zoom =
    { $count ->
        [1] ¡Tu primer zoom!
       *[other] ¡{ $count } zooms!
    }
sticker-teleport =
    { $count ->
        [1] ¡Tu primer portal!
       *[other] ¡{ $count } portales!
    }
sticker-dash =
    { $count ->
        [1] ¡Tu primera carrera!
       *[other] ¡{ $count } carreras!
    }
sticker-ice =
    { $count ->
        [1] ¡Tu primer hielo!
       *[other] ¡{ $count } hielos!
    }
sticker-bumps =
    { $count ->
        [0] Manda a alguien a Start.
        [1] ¡Tu primera captura!
       *[other] ¡{ $count } capturas!
    }
sticker-slide =
    { $count ->
        [0] Baja por un tobogán.
        [1] ¡Tu primer tobogán!
       *[other] ¡{ $count } toboganes!
    }
sticker-split =
    { $count ->
        [0] Reparte un siete.
        [1] ¡Tu primer siete repartido!
       *[other] ¡{ $count } sietes repartidos!
    }
sticker-switch =
    { $count ->
        [0] Cambia de lugar con alguien.
        [1] ¡Tu primer cambio!
       *[other] ¡{ $count } cambios!
    }
sticker-home =
    { $count ->
        [0] Llega a Home.
        [1] ¡Tu primera llegada a Home!
       *[other] ¡{ $count } llegadas a Home!
    }
sticker-tokens =
    { $count ->
        [1] ¡Tu primera medalla!
       *[other] ¡{ $count } medallas!
    }
sticker-safe =
    { $count ->
        [0] Llega a tu Safety Zone.
        [1] ¡A salvo por primera vez!
       *[other] ¡{ $count } veces a salvo!
    }
sticker-sorry =
    { $count ->
        [0] Saca un Sorry.
        [1] ¡Tu primer Sorry!
       *[other] ¡{ $count } veces Sorry!
    }
sticker-back =
    { $count ->
        [0] Retrocede.
        [1] ¡Tu primera marcha atrás!
       *[other] ¡{ $count } marchas atrás!
    }
sticker-bumped =
    { $count ->
        [0] Vuelve a Start, y sigue jugando.
        [1] ¡Volviste a Start, y seguiste jugando!
       *[other] ¡{ $count } vueltas a Start, y sigues jugando!
    }
sticker-out =
    { $count ->
        [0] Sal de Start.
        [1] ¡Tu primera salida de Start!
       *[other] ¡{ $count } salidas de Start!
    }
sticker-games =
    { $count ->
        [0] Juega una partida hasta el final.
        [1] ¡Tu primera partida!
       *[other] ¡{ $count } partidas!
    }
people =
    .games = { $games } { $games ->
            [one] partida
           *[other] partidas
        }
    .streak = { $counts }, racha de { $count }
    .robots = { people.games } contra el robot
    .score = { $name } { $wins }, { $rival } { $losses }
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
same-name = ¿Repetido?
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

## The family's records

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
award-backwards = As de la reversa
    .hint = Retrocedió { amount.times }
award-sorry = La mejor suerte
    .hint = Sacó Sorry! { amount.times }
award-patient = La mayor paciencia
    .hint = Esperó { amount.turns }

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
