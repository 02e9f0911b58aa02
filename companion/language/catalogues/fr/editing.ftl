match-my-set = Comme le mien
    .hint = Qu'est-ce qui change sur le tien ?
delete-edition = Effacer { $edition } ?
    .hint = Ses parties sont gardées
which-side = Quel côté
    .all = Tous les côtés pareils
    .one = Le côté { ADJECTIVE($colour) } seul
fewer = Moins de { counted.what }
more-of = Plus de { counted.what }
counted =
    .what =
        { $what ->
            [spaces] cases
            [pawns] pions
            [characters] jetons personnages
            [candace] jetons Candice
            [to_zoom] jetons pour un zoom
            [sorry] Sorry!
           *[other] { $what }
        }
topic-spaces = Cases
question-spaces = Un côté fait combien ?
    .hint = Compte ses cases, avec les deux coins
topic-colours = Couleurs
question-colours = Quelle couleur vient après ?
    .hint = Range-les dans le sens de l'horloge
rename = Renommer { $colour }
earlier = Monter { $colour }
    .detail = Monter
name-the-colour = Le nom de cette couleur ?
topic-exit = Start
question-exit = Par où sort-on ?
    .hint = Touche la case de sortie d'un Start
    .detail = Le cercle montre où nous pensons qu'elle est. Sinon, touche la bonne case.
topic-entry = Entrée
question-entry = Par où entre-t-on ?
    .hint = Touche l'entrée d'une Safety Zone
    .detail = { question-exit.detail }
topic-zone = Safety Zone
question-zone = Et la Safety Zone ?
    .hint = Compte ses cases, sans Home
topic-slides = Toboggans
question-slides = Où sont les toboggans ?
    .hint = Touche les deux bouts de chacun
    .other-end = Où finit-il ?
    .detail = Pour ajouter un toboggan, touche son début, puis sa fin. Pour l'enlever, touche-le.
topic-slide-colours = Qui glisse
question-slide-colours = Qui glisse dessus ?
    .hint = Touche un toboggan, puis ses couleurs
topic-portals = Portails
question-portals = Où sont les portails ?
    .hint = Chacun est au bout d'un toboggan
    .detail = Touche un toboggan pour mettre un portail au bout. Touche-le encore pour l'enlever.
topic-token-spaces = Étoiles
question-token-spaces = Où gagne-t-on un jeton ?
    .hint = Touche chaque case à jeton
    .detail = Touche une case pour y mettre une étoile. Touche une étoile pour l'enlever.
topic-faces =
    { $chance ->
        [spinner] Roue
       *[cards] Cartes
    }
question-faces = Combien de chaque ?
    .hint = Compte tes cartes, ou les parts de ta roue
cards-or-spinner = Cartes ou roue
    .detail =
        { $chance ->
            [spinner] Une roue de { $count }
           *[cards] Un paquet de { $count }
        }
topic-tokens = Jetons
question-tokens = Combien de jetons ?
    .hint = Compte ceux de ta boîte
    .characters = Personnages
    .candace = Candice
    .to_zoom = Pour un zoom
topic-pawns = Pions
question-pawns = Combien chacun ?
    .hint = Compte ceux d'une couleur
topic-characters = Personnages
question-characters = Qui a quelle couleur ?
    .hint = Touches-en un pour le changer
character-of = Personnage pour { THE($colour) }
word-for-pawn = Le pion
    .hint = En anglais, je dis « { ENGLISH($word) } ».
word-for-switch = L'échange
    .hint = En anglais, je dis « { ENGLISH($word) } ».
slides-show-colours = Toboggans
    .hint = Chacun fait glisser les couleurs qu'il montre.
