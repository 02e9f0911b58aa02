games =
    .damaged = les parties enregistrées sont abîmées ; lancer l'application sauve ce qui peut l'être
    .newer = les parties enregistrées viennent d'un Sorry Companion plus récent, et restent intactes
    .in-use = un autre Sorry Companion utilise déjà { $path }
    .unopened = Aucune partie ne peut être ouverte : { $cause }.
    .newer-game = la partie { $id } vient d'un Sorry Companion plus récent ; mets à jour pour l'ouvrir
    .left-alone = Une partie reste telle quelle : { $cause }.
    .changed-elsewhere = son fichier a été remplacé pendant que l'application tournait
    .rescuing = Vérification des parties…
    .mended = Un fichier de parties était abîmé ou absent. Toutes les parties sont là.
    .incomplete =
        { $count ->
            [one] Les parties étaient abîmées, et { $count } est incomplète.
           *[other] Les parties étaient abîmées, et { $count } sont incomplètes.
        }
    .unreadable = Les parties étaient abîmées, et il en manque peut-être.
    .diverged =
        { $count ->
            [one] Une partie a été continuée de deux façons. Les deux sont dans Les parties.
           *[other] { $count } parties ont été continuées de deux façons. Toutes sont dans Les parties.
        }
    .overlay = Cette carte est en lecture seule. Rien n'est enregistré, et tout se perd en éteignant.
    .converted = { $path } est maintenant en UTF-8. L'original est { $original }.
    .not-changed = Cela n'a pas pu se faire : { $cause }.
    .have-met = ces deux personnes ont joué dans la même partie
    .edition-stays = Seul le plateau de cette partie est revenu. Pour les autres, va dans Comme le mien.
    .folder-gone = Le dossier des données a disparu, avec ses parties. Celle-ci est enregistrée à nouveau.
    .unsaved = La partie n'est pas enregistrée : { $cause }.
    .not-saved = Non enregistré
    .exported = Enregistrée dans le dossier des données : { $path }
    .not-exported = La partie n'a pas pu être exportée : { $cause }.
backup =
    .contents = { backup.games }, { backup.people }{ $has_settings ->
            [yes] , { backup.editions } et les réglages
           *[no] {" "}et { backup.editions }
        }
    .games =
        { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        }
    .people =
        { $people ->
            [one] { $people } personne
           *[other] { $people } personnes
        }
    .editions =
        { $editions ->
            [one] { $editions } édition
           *[other] { $editions } éditions
        }
    .nothing = il n'y a rien à sauvegarder dans { $path }
    .in-the-way = { $path } est un fichier du dossier des données
    .not-a-file = { $path } n'est pas un fichier
    .too-large = { $path } est trop gros pour une sauvegarde ; { $most } Mio au plus
    .foreign = { $path } n'est pas une sauvegarde de Sorry Companion, ou est abîmé
    .damaged = { $path } est abîmé
