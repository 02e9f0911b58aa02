games =
    .damaged = les parties enregistrées sont abîmées ; lancer l'application sauve ce qui peut l'être
    .newer = les parties enregistrées viennent d'un Sorry Companion plus récent, et restent intactes
    .in-use = un autre Sorry Companion utilise déjà { $path }
    .unopened = Aucune partie ne peut être ouverte : { $cause }.
    .newer-game = la partie { $id } vient d'un Sorry Companion plus récent ; mets à jour pour l'ouvrir
    .left-alone = Une partie reste telle quelle : { $cause }.
    .from-spares = Les parties enregistrées sont abîmées ; leurs copies de secours sont lues.
    .rescuing = Réparation des parties…
    .mended = Un fichier abîmé a été réparé. Toutes les parties sont là. L'ancien fichier est dans { $path }.
    .brought-back = Le fichier des parties avait disparu. Elles sont revenues, grâce aux copies de secours.
    .rescued =
        { $count ->
            [one] Les parties étaient abîmées, et { $count } est incomplète. Les anciens fichiers sont dans { $path }.
           *[other] Les parties étaient abîmées, et { $count } sont incomplètes. Les anciens fichiers sont dans { $path }.
        }
    .folder-gone = Le dossier des données a disparu, avec ses parties. Celle-ci est enregistrée à nouveau.
    .unsaved = La partie n'est pas enregistrée : { $cause }.
    .not-saved = Non enregistré
    .exported = Enregistrée dans le dossier des données : { $path }
    .not-exported = La partie n'a pas pu être exportée : { $cause }.
