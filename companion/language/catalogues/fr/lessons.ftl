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
help-switch = Ou fais { A($switch) } avec un { $pawn } adverse sur le chemin.
help-zoom = Envoie un de tes { PLURAL($pawn) } tout droit dans Home, même depuis Start.
help-from-start = Il peut sortir de Start.
help-must-switch = Si tu ne peux pas avancer de { $forward }, tu dois faire { A($switch) }, si c'est possible.
help-may-stay = Si tu ne peux pas avancer de { $forward }, tu peux rester sur place.
help-safe = Dans une Safety Zone, on est à l'abri.
help-again = Ensuite, tu rejoues !

how-to-play = Comment jouer
    .detail = Comment jouer, { $number } sur { $count }
lesson-race = Si tu peux bouger, tu dois bouger.
    .title = La course
lesson-leave =
    .title = Sortir de Start
lesson-bump = Saute par-dessus les { PLURAL($pawn) }. Si tu tombes sur un adversaire, tu le manges : il retourne dans son Start. Sorry !
    .title = Manger
lesson-slide = Sur un toboggan, tu manges tous ceux qui sont dessus.
    .title = Le toboggan
lesson-slide-colours = Un toboggan ne fait glisser que les couleurs qu'il montre.
lesson-portal = Glisse dans un portail, et ressors de l'autre côté.
lesson-tokens = Arrête-toi sur une étoile pour prendre un jeton. Avec { $count }, un { $pawn } file dans Home.
    .title = Les jetons
lesson-candace = Candice t'en reprend un !
lesson-safe = Dans ta Safety Zone, tu es à l'abri : personne ne peut te toucher.
    .title = À l'abri, puis Home

## The introduction

way-find = Trouve ton Start sur le vrai plateau. Puis touche le même endroit ici.
    .title = Trouve ton Start
way-start = Prends un vrai { $pawn } dans ton Start. Puis appuie sur le bouton.
    .title = Prends-en un
way-round = Fais tout le tour, comme les aiguilles d'une montre.
    .title = Fais le tour
way-goal = Tourne dans ta couleur, et rentre dans Home.
    .title = Rentre dans Home
way-back = Maintenant, remets-le dans Start, et appuie sur le bouton.
    .title = Remets-le
press-when-there = Puis appuie sur le bouton.
skip-introduction = Passer

## What a learner is told when an idea first comes up

what-is-split = Partager, c'est avancer deux { PLURAL($pawn) }, comme 3 et 4.
what-is-switch = C'est changer de place avec { A($pawn) } adverse.
what-is-sorry = Prends la place du { $pawn } adverse.
teach-enter = Il faut un 1 ou un 2.
teach-count-out = On compte dès la sortie de Start.
teach-back = En arrière, dans l'autre sens.
teach-hop = On saute par-dessus les autres.
teach-shared = Ils se partagent les sept pas.
teach-safe = On tourne dans la Safety Zone.
teach-shelter = Là, personne ne peut le manger.
teach-exact = Pour Home, il faut le compte exact.
teach-home = Il y reste pour de bon.
teach-land-on = Tomber sur { A($pawn) }, c'est le manger.
teach-slide-bump = Sur un toboggan, on mange tout le monde.
teach-no-slide = C'est un toboggan, mais pas pour cette couleur.
teach-own-slide = On ne glisse pas sur sa propre couleur.
teach-switch = Les deux { PLURAL($pawn) } changent de place.
teach-sorry = Il tombe pile sur l'autre { $pawn }.
teach-again = Un 2 fait rejouer.
teach-ice = Il ne bouge plus, et personne n'y touche.
teach-fire = S'il arrive dans Home, un autre le suit.
