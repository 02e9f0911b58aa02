which-edition = Quel Sorry! avez-vous ?
    .hint = Choisissez celui qui est sur la table
another-box = Autre boîte
    .detail = On en a une autre aussi
welcome = Vous revoilà !
sleep-well = Bonne nuit ! Dormez bien.
same-again = On rejoue ? Combien de temps ?
    .detail = { $players }. { $edition }
was-it-packed = Le plateau a été rangé ?
still-out = Il est encore là
    .detail = Rien n'a bougé
packed-away = On l'a rangé
    .detail = Je vous montre où tout va
contents =
    .all = { CAPITAL($parts) }
    .spinner = une roue
    .cards = des cartes
    .portals = des portails
    .tokens = des jetons
    .power-ups = deux pouvoirs
    .pawns = { amount.pawns } chacun
play-the-robot = Contre le robot
    .detail = Rien que toi et Bip
who-plays-the-robot = Qui joue contre le robot ?
    .hint = Touche ton prénom, ou une couleur
robot-colour = Le robot joue { THE($colour) }.
does-it-match = Votre plateau est pareil ?
    .detail = Pour un adulte : nous avons dû deviner son dessin
check-my-board = Vérifier
    .detail = Quelques images, environ trois minutes
just-play = Jouer
    .detail = Ça se change plus tard, dans Façons de jouer
whose-colour = De quelle couleur est { $character } ?
    .hint = Regardez les socles dans la boîte. Une seule fois suffit

## The players

who-is-playing = Qui joue ?
    .hint = Touche ton prénom, ou une couleur
seat = { $colour }
    .detail =
        { $kind ->
           *[person] joue
            [character] joue { THE($colour) }
            [robot] est le robot
            [left] Touche et reviens
            [empty] Touche et joue
        }
seat-robot = Robot pour { THE($colour) }
seat-level = Niveau pour { THE($colour) }
seat-name = Prénom pour { THE($colour) }
    .detail = Prénom
who-is = Qui joue { THE($colour) } ?
new-name = Autre prénom
your-name = Comment tu t'appelles ?
joins = { $player } joue !
plays-colour = { $player } joue { THE($colour) } !
sits-out = { $player } ne joue pas.
table-is-full = On joue à quatre au plus.
seat-ways = Comment joue { THE($colour) }
goes-first = { $player } commence
change-players = Autres joueurs
who-starts = Qui commence ?

know-the-game = Vous savez jouer ?
if-not-the-hat = Sinon, touchez le chapeau.
teach-us = Apprends-nous
    .detail = J'explique, et je compte avec vous
some-do = Pas tous
    .detail = Choisissez qui apprend
we-know-it = On connaît
    .detail = Je parle moins. Le bouton valide le coup
who-is-learning = Qui apprend ?
is-learning = { $player }
    .hint = J'explique à { $player }.
how-long = Vous avez combien de temps ?
    .detail =
        { $measured ->
            [yes] À peu près, à votre rythme
           *[no] Une estimation. J'apprendrai votre rythme
        }
minutes = { $number } minutes
    .detail =
        { $length ->
            [short] Partie courte
            [medium] Partie moyenne
           *[full] Partie entière
        }

## Ways to play

ways-to-play = Façons de jouer
    .detail = Vraies pièces, règles maison
real-cards =
    { $chance ->
        [spinner] Vraie roue
       *[cards] Vraies cartes
    }
    .hint = { CAPITAL(verb.draw) }, et touche ton résultat.
real-tokens = Vrais jetons
    .hint = Prends-en un, et touche qui c'est.
house-rules = Règles maison
    .hint = Comme on joue chez vous.
    .detail = Touche une règle pour la changer

## Get ready

get-ready = Préparez-vous
unfinished =
    .detail = La partie en cours attend dans Les parties
shuffle =
    { $pieces ->
       *[cards] Posez les cartes face cachée.
        [tokens] Posez les jetons face cachée.
        [cards-tokens] Posez cartes et jetons face cachée.
    }
not-needed =
    { $pieces ->
       *[cards] Pas besoin des cartes.
        [spinner] Pas besoin de la roue.
        [tokens] Pas besoin des jetons.
        [cards-tokens] Pas besoin des cartes, ni des jetons.
        [spinner-tokens] Pas besoin de la roue, ni des jetons.
    }
robots-pawns = Le robot joue { $colours }, et vous bougez ses { PLURAL($pawn) }.
already-playing = Déjà commencé
lets-play = On joue !
