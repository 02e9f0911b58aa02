welcome = Vous revoilà ! On continue ?
    .title = Sorry Companion
    .detail = Vous revoilà !
which-edition = Quel Sorry! avez-vous ?
    .hint = Choisissez celui qui est sur la table
contents =
    .all = { CAPITAL($parts) }
    .spinner = une roue
    .cards = des cartes
    .portals = des portails
    .tokens = des jetons
    .power-ups = deux pouvoirs
    .pawns = { amount.pawns } chacun
play-the-robot = Contre le robot
    .hint = Choisis le plateau qui est sur la table
    .detail = Rien que toi et moi
pick-colour-and-level = Choisis ta couleur et le niveau
robot-colour = Le robot joue le { ADJECTIVE($colour) }.
head-start = Un { $pawn } déjà sorti
    .hint = Pour démarrer plus vite.
does-it-match = Votre plateau est pareil ?
    .hint = Nous avons dû deviner son dessin
check-my-board = Vérifier
    .detail = Quelques images, environ trois minutes
just-play = Jouer
    .detail = Ça se change plus tard, dans Corriger
whose-colour = De quelle couleur est { $character } ?
    .hint = Regardez les socles dans la boîte. Une seule fois suffit

## The players

who-is-playing = Qui joue ?
    .hint = Touchez deux, trois ou quatre couleurs
seat = { $colour }
    .detail =
        { $kind ->
           *[person] joue
            [character] joue le { ADJECTIVE($colour) }
            [robot] est le robot
            [left] Touche et reviens
            [empty] Touche et joue
        }
seat-robot = Robot pour le { ADJECTIVE($colour) }
seat-level = Niveau pour le { ADJECTIVE($colour) }
seat-name = Prénom pour le { ADJECTIVE($colour) }
    .detail = Prénom
characters = Personnages
who-is = Qui joue le { ADJECTIVE($colour) } ?
rematch = On rejoue ?
    .hint =
        { $unfinished ->
            [yes] Choisissez qui commence. Celle-ci attend dans Les parties
           *[no] Choisissez qui commence
        }
goes-first = Commence
change-players = Autres joueurs
who-starts = Qui commence ?

know-the-game = Vous savez jouer ?
teach-us = Apprends-nous
    .detail = J'explique, et je compte avec vous
we-know-it = On connaît
    .detail = Je parle moins. Le bouton valide le coup

## Ways to play

ways-to-play = Façons de jouer
    .detail = Vraies pièces, compter
real-cards =
    { $chance ->
        [spinner] Vraie roue
       *[cards] Vraies cartes
    }
    .hint = { CAPITAL(verb.draw) }, et touche ton résultat.
quick-game = Mode rapide
    .hint = Le bouton valide aussi le coup.
real-tokens = Vrais jetons
    .hint = Prends-en un, et touche qui c'est.
counts-alone = Compter sans aide : { $colour }
    .hint = { $player } trouve chaque coup.

## Get ready

get-ready = Préparez-vous
    .detail = Notre dessin de ce plateau est approximatif
set-out = Le plateau
    .hint =
        { $head_start ->
            [yes] Un { $pawn } chacun à la sortie de Start, les autres dedans.
           *[no] Mettez { amount.pawns } dans le Start de chacun.
        }
shuffle = Mélangez
    .hint =
        { $pieces ->
           *[cards] Posez les cartes face cachée.
            [tokens] Posez les jetons face cachée.
            [cards-tokens] Posez cartes et jetons face cachée.
        }
not-needed = Inutile
    .hint =
        { $pieces ->
           *[cards] Pas besoin des cartes.
            [spinner] Pas besoin de la roue.
            [tokens] Pas besoin des jetons.
            [cards-tokens] Pas besoin des cartes, ni des jetons.
            [spinner-tokens] Pas besoin de la roue, ni des jetons.
        }
robots-pawns = Le robot
    .hint = Le robot joue { $colours }, et vous bougez ses { PLURAL($pawn) }.
first-turn = Premier tour
    .hint = { $player } commence.
button-in-reach = Bouton à portée
    .hint = { $player } commence.
already-playing = Déjà commencé
lets-play = On joue !
