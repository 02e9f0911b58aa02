rule-one_pawn_starts_out = Au départ
    .hint =
        { $value ->
           *[no] Tous les { PLURAL($pawn) } partent de Start.
            [yes] Chacun a un { $pawn } déjà sorti.
        }
rule-leave_start = Sortir de Start
    .hint =
        { $value ->
           *[one-or-two] Il faut un 1 ou un 2 pour sortir de Start.
            [any-forward] On sort avec tout nombre qui avance.
        }
rule-exact_home = Entrer dans Home
    .hint =
        { $value ->
           *[yes] Pour Home, il faut le compte exact.
            [no] Il suffit d'atteindre Home.
        }
rule-own_pawn = Tomber sur son { $pawn }
    .hint =
        { $value ->
           *[refused] C'est interdit.
            [bumped] Sur le chemin, il retourne dans Start.
        }
rule-who_slides = Toboggans
    .hint =
        { $value ->
           *[other-colours] Tu glisses sur toutes les couleurs, sauf la tienne.
            [own-colour] Tu ne glisses que sur ta propre couleur.
            [every-colour] Tu glisses sur toutes les couleurs.
        }
rule-switched_pawn_slides = L'adversaire échangé
    .hint =
        { $value ->
           *[no] Il reste là où on le pose.
            [yes] Il glisse s'il tombe sur un toboggan.
        }
rule-must_switch = Un 11 qui n'avance pas
    .hint =
        { $value ->
           *[no] Tu peux échanger ou passer.
            [yes] Tu dois échanger si tu peux.
        }
rule-sorry_may_go_four = Sorry!
    .hint =
        { $value ->
           *[no] On mange seulement, depuis Start.
            [yes] On mange, ou on avance de 4.
        }
rule-two_goes_again = Un 2
    .hint =
        { $value ->
           *[yes] Tu rejoues.
            [no] Tu ne rejoues pas.
        }
rule-unplayed_two_goes_again = Un 2 sans coup
    .hint =
        { $value ->
           *[yes] C'est un 2 comme un autre.
            [no] Ton tour est fini.
        }
rule-play_on = Après la victoire
    .hint =
        { $value ->
           *[no] La partie est finie.
            [yes] On continue pour la deuxième place.
        }
rule-first_player = Qui commence
    .hint =
        { $value ->
           *[chosen] N'importe qui peut commencer.
            [youngest] Le ou la plus jeune commence.
            [biggest-fan] Le ou la plus fan commence.
        }

## Mistakes

bad-schema = Cette édition est pour une autre version de Sorry Companion.
    .detail = schema : attendu de 1 à { $wanted }, trouvé { $found }
bad-sides = Il faut un côté de chaque couleur.
    .detail = sides : attendu un côté pour chacun de { $wanted }, trouvé { $found }
bad-file-name = Le nom de l'édition ne peut ni commencer par un point ni contenir une barre oblique.
    .detail = name : attendu un nom valable pour un fichier, trouvé { $found }
bad-same-colours = Deux couleurs s'appellent { $name }.
    .detail = sides.name : attendu un nom différent par côté, trouvé deux fois { $found }
bad-cast-size = Il faut quatre personnages, ou aucun.
    .detail = characters : attendu quatre noms ou aucun, trouvé { $found }
bad-same-characters = Deux personnages s'appellent { $name }.
    .detail = characters : attendu quatre noms différents, trouvé deux fois { $found }
bad-character = Ce jeu n'a pas le personnage du côté { ADJECTIVE($colour) }.
    .detail =
        { $count ->
            [0] { $key } : attendu aucun, car il n'y a pas de personnages, trouvé { $found }
           *[other] { $key } : attendu un parmi { $wanted }, trouvé { $found }
        }
bad-no-character = Il manque le personnage du côté { ADJECTIVE($colour) }.
    .detail = { $key } : attendu un personnage sur les quatre côtés, ou sur aucun
bad-shared-character = { $name } ne peut pas avoir deux couleurs.
    .detail = sides.character : attendu un personnage différent par côté, trouvé deux fois { $found }
bad-no-faces = Il n'y a rien à tirer.
    .detail = chance.faces : attendu au moins un nombre
bad-wedges = Une roue a au plus { $most } parts.
    .detail = chance.faces : attendu au plus { $most } parts sur une roue, trouvé { $found }
bad-shared-exit = Start et la Safety Zone ont la même case du côté { ADJECTIVE($colour) }.
    .detail = { $key } : attendu une autre case que start_exit, trouvé { $found } pour les deux
bad-shared-token-space = Deux étoiles sont sur la même case du côté { ADJECTIVE($colour) }.
    .detail = { $key } : attendu chaque case une fois, trouvé deux fois { $found }
bad-slide-count = Un côté a au plus { $most } toboggans.
    .detail = { $key } : attendu au plus { $most } toboggans, trouvé { $found }
bad-slide-colours = Un toboggan a deux fois la même couleur du côté { ADJECTIVE($colour) }.
    .detail = { $key } : attendu chaque couleur une fois, trouvé { $found }
bad-overlap = Deux toboggans se chevauchent du côté { ADJECTIVE($colour) }.
    .detail = { $key } : attendu des toboggans séparés, trouvé { $start } à { $end } et { $next_start } à { $next_end }
bad-portal = Le portail { ADJECTIVE($colour) } doit être au bout d'un toboggan.
    .detail = { $key } : attendu le bout d'un toboggan, trouvé { $found }
bad-lone-portal = Il faut un portail côté { ADJECTIVE($other) }, en face du portail { ADJECTIVE($colour) }.
    .detail = { $key } : attendu un portail, car le côté d'en face, { $side }, en a un
bad-no-one-or-two = Personne ne sort de Start sans un 1 ou un 2.
    .detail = chance.faces : attendu un 1 ou un 2 ; sinon, on ne sort pas de Start
bad-no-forward = Personne ne sort de Start sans un nombre qui avance.
    .detail = chance.faces : attendu un nombre qui avance ; sinon, on ne sort pas de Start
bad-dead-end = { $colour } n'atteindrait jamais Home depuis { $place }.
    .detail = chance.faces : attendu des nombres qui mènent chaque pion à Home ; un pion { $side } n'y arrive pas depuis { $place }
bad-backward = Avec autant de 4, les pions reculeraient plus qu'ils n'avancent.
    .detail = chance.faces : attendu des nombres qui font plus de pas en avant qu'en arrière
bad-number =
    { $what ->
       *[pawns] Il faut de { $least } à { $most } pions par joueur.
        [faces] Il faut de { $least } à { $most } de chaque nombre.
        [tokens] Il faut de { $least } à { $most } jetons.
        [candace] Il faut de { $least } à { $most } jetons Candice.
        [zoom] Un zoom coûte de { $least } à { $most } jetons.
        [squares] Il faut de { $least } à { $most } cases du côté { ADJECTIVE($colour) }.
        [exit] Start doit être entre les coins du côté { ADJECTIVE($colour) }.
        [entry] La Safety Zone doit être entre les coins du côté { ADJECTIVE($colour) }.
        [zone] Il faut de { $least } à { $most } cases dans la Safety Zone du côté { ADJECTIVE($colour) }.
        [token-space] Une étoile dépasse du côté { ADJECTIVE($colour) }.
        [slide] Les toboggans du côté { ADJECTIVE($colour) } doivent aller vers l'avant, et finir avant le coin.
    }
    .detail = { $key } : attendu de { $least } à { $most }, trouvé { $found }
bad-blank = { bad-text.what } ne peut pas être vide.
    .detail = { $key } : attendu un texte, trouvé aucun
bad-length = { bad-text.what } a au plus { $most } lettres.
    .detail = { $key } : attendu au plus { $most } caractères, trouvé { $found }
bad-text = { bad-text.what } contient un signe impossible à afficher.
    .detail = { $key } : attendu aucun caractère de contrôle, trouvé { $found }
    .what =
        { $what ->
           *[name] Le nom de l'édition
            [title] Le titre de l'édition
            [pawn] Le mot pour un pion
            [switch] Le mot pour un échange
            [colour] Le nom d'une couleur
            [character] Le nom d'un personnage
        }
bad-file = Le fichier de cette édition contient une erreur.
no-such-edition = Aucune édition ne porte ce nom.
    .detail = { $name } : édition inconnue ; attendu { $wanted } ou le chemin d'un fichier d'édition
