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
            [one] Une partie a été continuée de deux façons. Les deux sont gardées, et elle compte une fois.
           *[other] { $count } parties ont été continuées de deux façons. Toutes sont gardées, et chacune compte une fois.
        }
    .overlay = Cette carte est en lecture seule. Rien n'est enregistré, et tout se perd en éteignant.
    .converted = { $path } est maintenant en UTF-8. L'original est { $original }.
    .quick-mode-moved = Le mode rapide se règle maintenant pour chacun, avec les curseurs sous son nom.
    .not-changed = Cela n'a pas pu se faire : { $cause }.
    .have-met = ces deux personnes ont joué dans la même partie
    .no-memory = il n'y a pas assez de mémoire
    .busy = un autre programme utilise les parties enregistrées
    .name-taken = quelqu'un s'appelle déjà { $name }
    .unreadable-kept = Le dossier { $path } est gardé : il contient peut-être des parties perdues, et des noms.
    .edition-stays = Seul le plateau de cette partie est revenu. Pour les autres, va dans Comme le mien.
    .folder-gone = Le dossier des données a disparu, avec ses parties. Celle-ci est enregistrée à nouveau.
    .unsaved = La partie n'est pas enregistrée : { $cause }.
    .not-saved = Non enregistré
    .exported = Enregistrée dans le dossier des données : { $path }
    .not-exported = La partie n'a pas pu être exportée : { $cause }.
backup =
    .contents = { $parts }
    .games =
        { $count ->
            [one] { $count } partie
           *[other] { $count } parties
        }
    .people =
        { $count ->
            [one] { $count } personne
           *[other] { $count } personnes
        }
    .editions =
        { $count ->
            [one] { $count } édition
           *[other] { $count } éditions
        }
    .settings = les réglages
    .added = Ajouté : { $contents }.
    .names = { $names } { $count ->
            [one] est
           *[other] sont
        } maintenant dans l'album.
    .kept = L'ancien fichier contient quelque chose qui manque à cette sauvegarde. Il est gardé sous le nom { $path }.
    .left-out = Le fichier { $path } est trop gros pour servir, et n'est pas copié.
    .not-whole = les parties dans { $path } ne sont pas toutes lisibles, donc rien n'a été sauvegardé
    .nothing = il n'y a rien à sauvegarder dans { $path }
    .in-the-way = { $path } est un fichier du dossier des données
    .not-a-file = { $path } n'est pas un fichier
    .too-large = { $path } est trop gros pour une sauvegarde ; { $most } Mio au plus
    .foreign = { $path } n'est pas une sauvegarde de Sorry Companion, ou est abîmé
    .damaged = { $path } est abîmé
