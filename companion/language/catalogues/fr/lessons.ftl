card-help = Ce que fait { card-name }
help-forward =
    { $first ->
       *[yes] Avance un { $pawn } de { $forward }.
        [no] Ou avance un { $pawn } de { $forward }.
    }
help-back =
    { $first ->
       *[yes] Recule un { $pawn } de { $back }.
        [no] Ou recule un { $pawn } de { $back }.
    }
help-sorry = Mets un { $pawn } de ton Start à la place d'un { $pawn } adverse, et mange-le.
help-enter = Ou sors un { $pawn } de Start.
help-split = Ou partage le { $forward } entre deux { PLURAL($pawn) }, comme 3 et 4.
help-switch = Ou fais un { $switch } avec un { $pawn } adverse sur le chemin.
help-zoom = Envoie un de tes { PLURAL($pawn) } tout droit dans Home, même depuis Start.
help-from-start = Il peut sortir de Start.
help-must-switch = Si tu ne peux pas avancer de { $forward }, tu dois faire un { $switch }, si c'est possible.
help-may-stay = Si tu ne peux pas avancer de { $forward }, tu peux rester sur place.
help-safe = Dans une Safety Zone, on est à l'abri.
help-again = Ensuite, tu rejoues !

how-to-play = Comment jouer
    .detail = Comment jouer, { $number } sur { $count }
lesson-race = Fais le tour du plateau et mets { amount.pawns } dans Home avant les autres. Si tu peux bouger, tu dois bouger.
    .title = La course
lesson-leave =
    .title = Sortir de Start
lesson-bump = Saute par-dessus les { PLURAL($pawn) }. Si tu tombes sur un adversaire, tu le manges : il retourne dans son Start. Sorry !
    .title = Manger
lesson-slide = Un Slide est un toboggan : tu manges tous ceux qui sont dessus.
    .title = Le Slide
lesson-slide-colours = Un Slide ne fait glisser que les couleurs qu'il montre.
lesson-portal = Glisse dans un portail, et ressors de l'autre côté.
lesson-tokens = Arrête-toi sur une étoile pour prendre un jeton. Avec { $count }, un { $pawn } file dans Home.
    .title = Les jetons
lesson-candace = Candice t'en reprend un !
lesson-safe = Dans ta Safety Zone, tu es à l'abri : personne ne peut te toucher.
    .title = À l'abri, puis Home
