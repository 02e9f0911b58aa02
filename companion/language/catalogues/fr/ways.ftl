rules-are-reported =
    .detail = Pour un adulte : ces règles viennent de joueurs, pas d'une notice

## Partners

two-against-two = 2 contre 2
    .hint =
        { $value ->
            [yes] Les couleurs face à face font équipe.
           *[no] Chacun joue pour soi.
        }
with-partner = avec { $partner }
set-out-partners = { $one } jouent contre { $other }.
partners-pawn = Le { $pawn } { ADJECTIVE($colour) }.
for-partner = { $colour } : { $step }
choice-bumps-team = Attention ! Tu manges ton équipe.
    .detail = Ton équipe !
warn-team-bump =
    { $count ->
        [one] Un des choix mange ton équipe.
       *[other] Certains choix mangent ton équipe.
    }
lesson-partners = Tu fais équipe avec la couleur d'en face. Chaque carte bouge tes { PLURAL($pawn) } ou les siens. Vous gagnez ensemble.
    .title = En équipe
award-helper = Coup de main
    .hint = A aidé son équipe { amount.times }

## Points

for-points = Aux points
    .hint = Avec cinq vraies cartes en main.
not-for-points = Aux points
    .hint = Pas avec un robot, ni en équipe.
deal = Cinq cartes par personne. Le reste, face cachée.
call-to-play = Joue une carte, et touche-la ici
tap-what-you-play = Touche ta carte
played = { $player } a joué { card-name.a }
discard = J'ai dû en jeter une
play-another = Joue une autre carte, ou jettes-en une.
draw-a-new-card = Reprends une carte.
recap-discard = { $player } a jeté une carte
    .detail = Aucune n'était jouable
scores =
    { $count ->
        [0] { $player } ne marque rien.
        [one] { $player } marque un point.
       *[other] { $player } marque { $count } points.
    }
score-table =
    .detail = { $game } points, { $total } en tout
lesson-hand = Garde cinq cartes en main. Joues-en une, puis repioche. Si aucune n'est jouable, jettes-en une.
    .title = Cinq cartes
lesson-points = Chaque { $pawn } dans Home vaut 5. Qui gagne ajoute 5 par { $pawn } adverse resté dehors, et jusqu'à 100 pour une large victoire.
    .title = Les points

## Just deal

just-deal = Tirage seul
    .hint = Je tire et je donne les tours. Vous suivez le plateau.
    .detail = Un appui par tour, et rien à toucher
check-a-move = Vérifier un coup
    .hint = Touche la case où était le { $pawn }.
only-if-split = Oui, si un autre { $pawn } avance de { $count }.
only-if-switch = Mais il peut faire { A($switch) } avec un { $pawn } adverse à cet endroit.
only-if-sorry = Oui, s'il y avait là un { $pawn } adverse.
track-pawns = Tout vérifier
    .title = Où sont-ils ?
    .hint = Finis ce coup. Puis mets chaque { $pawn } à sa vraie place, et touche { done }.
winner = Gagnant
who-won = Qui a gagné ?
recap-untracked = Je ne fais plus que tirer
    .hint = Appuie sur le bouton à chaque tour
