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
            [one] Una partida se siguió de dos maneras distintas. Se guardan las dos, y cuenta una vez.
           *[other] { $count } partidas se siguieron de dos maneras distintas. Se guardan todas, y cada una cuenta una vez.
        }
    .overlay = Esta tarjeta es de solo lectura. No se guarda nada, y todo se pierde al apagar.
    .converted = { $path } ahora está en UTF-8. El original es { $original }.
    .quick-mode-moved = El modo rápido ahora es de cada persona, en los controles bajo su nombre.
    .not-changed = No se pudo hacer: { $cause }.
    .have-met = jugaron en una misma partida, así que son dos personas
    .no-memory = no hay memoria suficiente
    .busy = otro programa está usando las partidas guardadas
    .name-taken = ya hay alguien que se llama { $name }
    .unreadable-kept = Se conserva la carpeta { $path }: puede tener partidas perdidas, y también nombres.
    .edition-stays = Solo volvió el tablero de esta partida. Para las demás, usa Como el mío.
    .folder-gone = Desapareció la carpeta de datos, con sus partidas. Esta se guarda de nuevo.
    .unsaved = La partida no se está guardando: { $cause }.
    .not-saved = Sin guardar
    .exported = Se guardó en la carpeta de datos como { $path }
    .not-exported = No se pudo exportar la partida: { $cause }.
backup =
    .contents = { $parts }
    .games =
        { $count ->
            [one] { $count } partida
           *[other] { $count } partidas
        }
    .people =
        { $count ->
            [one] { $count } persona
           *[other] { $count } personas
        }
    .editions =
        { $count ->
            [one] { $count } edición
           *[other] { $count } ediciones
        }
    .settings = los ajustes
    .added = Se añadió: { $contents }.
    .names = { $names } ya { $count ->
            [one] está
           *[other] están
        } en el álbum.
    .kept = El archivo anterior tiene algo que falta en este respaldo, así que se conserva como { $path }.
    .left-out = El archivo { $path } es demasiado grande para usarse, y se deja fuera.
    .not-whole = no se pueden leer todas las partidas de { $path }, así que no se hizo el respaldo
    .nothing = no hay nada que respaldar en { $path }
    .in-the-way = { $path } es un archivo propio de la carpeta de datos
    .not-a-file = { $path } no es un archivo
    .too-large = { $path } es demasiado grande para un respaldo; el máximo es { $most } MiB
    .foreign = { $path } no es un respaldo de Sorry Companion, o está dañado
    .damaged = { $path } está dañado
