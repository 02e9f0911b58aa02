games =
    .damaged = las partidas guardadas están dañadas; al abrir la aplicación se rescata lo posible
    .newer = las partidas guardadas son de un Sorry Companion más nuevo, y no se tocan
    .in-use = otro Sorry Companion ya está usando { $path }
    .unopened = No se puede abrir ninguna partida: { $cause }.
    .newer-game = la partida { $id } es de un Sorry Companion más nuevo; actualiza para abrirla
    .left-alone = Una partida se queda como está: { $cause }.
    .changed-elsewhere = su archivo se reemplazó con la aplicación abierta
    .rescuing = Revisando las partidas…
    .mended = Un archivo de partidas estaba dañado o faltaba. Siguen estando todas.
    .incomplete =
        { $count ->
            [one] Las partidas se dañaron, y una quedó incompleta.
           *[other] Las partidas se dañaron, y { $count } quedaron incompletas.
        }
    .unreadable = Las partidas se dañaron, y pueden faltar algunas.
    .diverged =
        { $count ->
            [one] Una partida se siguió de dos maneras distintas. Las dos están en Las partidas.
           *[other] { $count } partidas se siguieron de dos maneras distintas. Todas están en Las partidas.
        }
    .overlay = Esta tarjeta es de solo lectura. No se guarda nada, y todo se pierde al apagar.
    .converted = { $path } ahora está en UTF-8. El original es { $original }.
    .not-changed = No se pudo hacer: { $cause }.
    .have-met = jugaron en una misma partida, así que son dos personas
    .edition-stays = Solo volvió el tablero de esta partida. Para las demás, usa Como el mío.
    .folder-gone = Desapareció la carpeta de datos, con sus partidas. Esta se guarda de nuevo.
    .unsaved = La partida no se está guardando: { $cause }.
    .not-saved = Sin guardar
    .exported = Se guardó en la carpeta de datos como { $path }
    .not-exported = No se pudo exportar la partida: { $cause }.
backup =
    .contents = { backup.games }, { backup.people }{ $has_settings ->
            [yes] , { backup.editions } y los ajustes
           *[no] {" "}y { backup.editions }
        }
    .games =
        { $games ->
            [one] { $games } partida
           *[other] { $games } partidas
        }
    .people =
        { $people ->
            [one] { $people } persona
           *[other] { $people } personas
        }
    .editions =
        { $editions ->
            [one] { $editions } edición
           *[other] { $editions } ediciones
        }
    .nothing = no hay nada que respaldar en { $path }
    .in-the-way = { $path } es un archivo propio de la carpeta de datos
    .not-a-file = { $path } no es un archivo
    .too-large = { $path } es demasiado grande para un respaldo; el máximo es { $most } MiB
    .foreign = { $path } no es un respaldo de Sorry Companion, o está dañado
    .damaged = { $path } está dañado
