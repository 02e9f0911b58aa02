games =
    .damaged = las partidas guardadas están dañadas; al abrir la aplicación se rescata lo posible
    .newer = las partidas guardadas son de un Sorry Companion más nuevo, y no se tocan
    .in-use = otro Sorry Companion ya está usando { $path }
    .unopened = No se puede abrir ninguna partida: { $cause }.
    .newer-game = la partida { $id } es de un Sorry Companion más nuevo; actualiza para abrirla
    .left-alone = Una partida se queda como está: { $cause }.
    .from-spares = Las partidas guardadas están dañadas; se leen sus copias de respaldo.
    .rescuing = Reparando las partidas…
    .mended = Se reparó un archivo dañado. Están todas las partidas. El archivo viejo está en { $path }.
    .brought-back = Faltaba el archivo de las partidas. Se recuperaron de sus copias de respaldo.
    .rescued =
        { $count ->
            [one] Las partidas se dañaron, y una quedó incompleta. Los archivos viejos están en { $path }.
           *[other] Las partidas se dañaron, y { $count } quedaron incompletas. Los archivos viejos están en { $path }.
        }
    .folder-gone = Desapareció la carpeta de datos, con sus partidas. Esta se guarda de nuevo.
    .unsaved = La partida no se está guardando: { $cause }.
    .not-saved = Sin guardar
    .exported = Se guardó en la carpeta de datos como { $path }
    .not-exported = No se pudo exportar la partida: { $cause }.
