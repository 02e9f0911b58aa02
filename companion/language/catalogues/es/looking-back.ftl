the-story = La historia
    .detail = Historia y premios
story =
    .title = La historia de la partida
    .detail =
        { $winner_count ->
            [0] { $edition }. Sin terminar, tras { amount.turns }
            [1] { $edition }. Ganó { $winners } en { amount.turns }
           *[other] { $edition }. Ganaron { $winners } en { amount.turns }
        }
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
    .detail = { $players }. { $edition }, { amount.turns }
open = Abrir
export = Exportar
delete-game = ¿Borrar esta partida?
    .hint = No se podrá recuperar

## People

family-board = Tabla familiar
    .detail = Victorias y récords
people = Personas
    .hint =
        { $count ->
            [0] Nadie ha jugado con nombre todavía
           *[other] Toca un nombre para cambiarlo
        }
    .counts = { $games } { $games ->
            [one] partida
           *[other] partidas
        }, { $wins } { $wins ->
            [one] victoria
           *[other] victorias
        }
rename-person = Cambiar nombre
    .detail = Conserva victorias y puntos
join = Juntar
    .detail = Una persona tiene dos nombres
forget = Olvidar
    .detail = Las partidas quedan sin su nombre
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
award-tokens = Más fichas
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
award-sport = Juego limpio
    .hint =
        { $count ->
            [0] Participó
           *[other] Jugó { amount.turns }
        }
