reason-already-home = Ce { $pawn } est dans Home, et il y reste.
reason-needs-one-or-two = Il faut un 1 ou un 2 pour sortir de Start.
reason-no-back-from-start = On ne sort pas de Start en reculant.
reason-needs-exact-count =
    { $speaker ->
        [robot] Pour entrer dans Home, il me faut pile { $needed }.
       *[host] Pour entrer dans Home, il te faut pile { $needed }.
    }
reason-own-pawn-there =
    { $speaker ->
        [robot] Je ne peux pas m'arrêter sur mon propre { $pawn }.
       *[host] Tu ne peux pas t'arrêter sur ton propre { $pawn }.
    }
reason-not-your-pawn = Ce { $pawn } est à { $other }, et c'est à { $player } de jouer.
reason-did-not-move = Le { $pawn } est déjà là.
reason-wrong-count = Ça fait { amount.spaces }, et tu as { verb.drew } un { $face }.
reason-wrong-count-back = Ça fait { amount.spaces } en arrière, et un { $face } recule de { $needed }.
reason-goes-forward = Avec { card-name.a }, on avance, on ne recule pas.
reason-goes-back = Avec { card-name.a }, on recule, on n'avance pas.
reason-enters-on-exit = Un { $pawn } qui sort s'arrête juste à la sortie de Start.
reason-not-into-start = Un { $pawn } ne retourne dans Start que s'il est mangé.
reason-anothers-place = Là, c'est seulement pour les { PLURAL($pawn) } { PLURAL($colour) }.
reason-must-turn-in = Ne dépasse pas ta Safety Zone. Entre dedans !
reason-no-backing-in = On n'entre pas dans sa Safety Zone en reculant.
reason-own-slide = Tu ne glisses pas sur ta propre couleur.
reason-anothers-slide = Tu ne glisses que sur ta propre couleur.
reason-slide-lacks-colour = Sur ce toboggan, { THE($colour) } ne glisse pas : sa couleur n'y est pas.
reason-portal-needs-slide = Un portail ne marche que si tu y entres en glissant.
reason-zoom-goes-home = Avec { card-name }, on va jusque dans Home.
reason-sorry-from-start =
    { $speaker ->
        [robot] Pour ça, je prends un { $pawn } dans mon Start.
       *[host] Pour ça, prends un { $pawn } dans ton Start.
    }
reason-none-in-start =
    { $speaker ->
        [robot] Pour ça, il me faut un { $pawn } dans Start.
       *[host] Pour ça, il te faut un { $pawn } dans Start.
    }
reason-sorry-needs-opponent = Avec Sorry!, il faut tomber sur un { $pawn } adverse.
reason-nobody-to-bump = Il n'y a personne à manger sur le chemin.
reason-sheltered = Là, le { $pawn } { ADJECTIVE($colour) } est à l'abri.
reason-switch-from-track = Seul un { $pawn } sur le chemin peut faire { A($switch) }.
reason-split-has-no-partner = Ça fait { amount.spaces }, et aucun autre { $pawn } ne peut avancer de { $needed }.
reason-split-needs-another = Un autre { $pawn } doit avancer de { $needed }.
reason-split-wrong-rest = Ça fait { amount.spaces }, et sur ton { $face } il reste { $needed }.
reason-split-wrong-total = Ça fait { amount.spaces } en tout, et tu as { verb.drew } un { $face }.
reason-split-unfinished = Ça fait { amount.spaces }. Un autre { $pawn } doit avancer de { $needed }.
reason-must-move = Tu peux jouer, alors il faut jouer.
reason-must-slide = Tu es sur un toboggan : glisse jusqu'au bout.
reason-must-teleport = Tu as glissé dans un portail : ressors de l'autre côté.
reason-must-bump = Le { $pawn } { ADJECTIVE($colour) } est mangé, alors il retourne dans Start.
reason-must-switch-both = Dans { A($switch) }, le { $pawn } { ADJECTIVE($colour) } prend la place du tien.
reason-not-touched = Personne n'a mangé le { $pawn } { ADJECTIVE($colour) }, alors il reste à sa place.
reason-too-many-moved =
    { $needed ->
        [one] Avec { card-name.a }, on ne bouge qu'un { $pawn }.
       *[other] Avec { card-name.a }, on ne bouge que { $needed } { PLURAL($pawn) }.
    }

## Why the table refuses a command

square-shared = { $other } et { $colour } sont { AT($place) }. Une case ne prend qu'un { $pawn }.
square-shared-own = Deux { PLURAL($pawn) } { PLURAL($colour) } sont { AT($place) }. Une case ne prend qu'un { $pawn }.
too-many-tokens = Il n'y a pas autant de jetons dans la boîte.
all-finished = Ils ne peuvent pas tous avoir fini : la partie s'arrête avant.
edit-would-finish = Avec { amount.pawns } chacun, ce serait déjà gagné pour { $players }. Change-le après la partie.
edit-after-finishers = { $players } ont déjà fini, alors cette partie doit continuer.
edit-parts-partners = Dans cet ordre, les binômes seraient côte à côte. Change-le après la partie.
refused =
    .partner-is-home = Son binôme a fini, et gagnerait tout de suite. Donnez plutôt la place au robot.
    .robot-for-points = Le robot ne peut pas tenir cinq vraies cartes.
    .no-points = On ne joue plus aux points : c'est impossible avec un robot ou en équipes.
    .robot-needs-pawns = Le robot doit voir les pions, donc il ne joue pas en Tirage seul.
    .over = Cette partie est finie.
    .no-game = Aucune partie n'est en cours.
    .nothing-to-undo = Il n'y a rien à annuler.
    .nothing-to-redo = Il n'y a rien à refaire.
    .not-racing = Cette couleur n'est pas en course.
    .built-in = Une édition fournie ne peut pas être effacée.
    .cannot-leave = Il faut deux joueurs.
