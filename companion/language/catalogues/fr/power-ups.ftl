power-up =
    { $power ->
        [ice] Glace
       *[fire] Feu
    }
    .the =
        { $power ->
            [ice] la Glace
           *[fire] le Feu
        }
    .move-it = Bouge { power-up.the } sur le plateau
power-up-on = { CAPITAL(power-up.the) } est sur le { $pawn } { ADJECTIVE($colour) }, { AT($place) }
power-up-in-the-middle = { CAPITAL(power-up.the) } est au milieu
cannot-hold =
    { $power ->
        [ice] La Glace ne va que sur un { $pawn } du chemin.
       *[fire] Le Feu ne va que sur un { $pawn } du chemin ou de sa Safety Zone.
    }
carry-power-up = Touche le { $pawn } qui a { power-up.the }, ou le milieu.
    .detail = Touche son { $pawn }, ou le milieu

## Set-up

with-power-ups = Avec le Feu et la Glace ?
power-ups-on = Avec Feu et Glace
    .detail = Gèle un { $pawn }, ou sprinte
power-ups-off = Sans eux
    .detail = Plus simple, pour débuter
set-out-power-ups = Mettez Feu et Glace au milieu.
box-has-power-ups = Feu et Glace
    .hint = Ils sont dans la boîte, et proposés à chaque partie.

## Placing one

card-ice = La Glace gèle un { $pawn } adverse
card-fire = Le Feu accélère un de tes { PLURAL($pawn) }
ask-ice = Où va la Glace ?
ask-fire = Où va le Feu ?
move-ice = La Glace dessus
move-fire = Le Feu dessus
move-thaw = Au milieu
    .hint = Ou mets la Glace au milieu.
    .detail = Personne n'est gelé
leave-it = Ne rien changer
    .hint = Ou ne change rien.
    .detail = { CAPITAL(power-up.the) } ne bouge pas
stays-where-it-is = { leave-it.detail }.
step-ice = Mets la Glace sur le { $pawn } { ADJECTIVE($colour) }.
    .title = Glace sur { $player }
step-fire = Pose le Feu sur le { $pawn } { ADJECTIVE($colour) }.
    .title = Feu pour { $player }
step-thaw = Mets la Glace au milieu.
    .title = La Glace au milieu
power-ice = La Glace sur { $player } ! Quel froid !
power-fire =
    { $another ->
        [yes] Le Feu pour { $player } !
       *[no] Le Feu s'allume !
    }
power-thaw = La Glace va au milieu.
fire-goes-out = Le Feu retourne au milieu.
    .title = Le Feu au milieu
recap-placing =
    { $moved ->
        [yes] { $player } a déplacé { power-up.the }
       *[no] { $player } a laissé { power-up.the }
    }
tip-ice = Ça gèle le { $pawn } { ADJECTIVE($colour) }.
tip-thaw = Geler un { $pawn } ne ferait que le protéger.
tip-fire = Le Feu peut emmener un autre { $pawn } dans Home.
tip-leave-it = Mieux vaut ne rien changer.
tip-bonus = Le Feu arrive dans Home, et un autre { $pawn } avec lui !
reason-iced = Ce { $pawn } a la Glace, il ne peut pas bouger.
reason-ice-in-the-way = Le { $pawn } { ADJECTIVE($colour) } a la Glace : rien ne peut le toucher.
reason-ice-ends-the-slide = Ce toboggan finit sur le { $pawn } qui a la Glace.
reason-ice-needs-opponent = La Glace doit passer sur un autre { $pawn } adverse du chemin.
reason-fire-needs-own = Le Feu passe sur un autre de tes { PLURAL($pawn) }, hors de Start et de Home.

## The dash

card-dash = Le Feu court jusqu'au prochain coin
offer-dash = Le Feu peut d'abord sprinter. Touche la flamme, ou { verb.draw }.
call-dash = Sprinte, ou { verb.draw }.
call-now-draw = Maintenant, { verb.draw }.
dashing = C'est le sprint !
    .title = { $player } sprinte !
move-dash = Sprinter
step-dash = Sprinte jusqu'au coin !
    .title = Sprinte
power-dash = { step-dash }
recap-dash = { $player } a sprinté

## The bonus

card-bonus = Un autre { $pawn } va dans Home
fire-bonus = Bonus du Feu ! Un de plus dans Home !
    .title = Bonus du Feu !
move-bonus = Dans Home
step-bonus = Envoie-le droit dans Home !
    .title = Bonus du Feu !
recap-bonus = Bonus du Feu !
    .detail = { $player } en a mis un autre dans Home

## Help and lessons

help-ice = Mets d'abord la Glace sur un { $pawn } adverse du chemin, ou au milieu.
help-fire = D'abord, si tu veux, pose le Feu sur un de tes { PLURAL($pawn) }.
help-dash = Avant de { verb.to-draw }, tu peux envoyer le { $pawn } qui a le Feu au prochain coin.
help-bonus = Le Feu est dans Home, alors un autre de tes { PLURAL($pawn) } y va aussi. Pas celui qui a la Glace !
lesson-ice = Avec un 1, mets d'abord la Glace sur un { $pawn } adverse. Il ne bouge plus, et personne ne peut le manger.
    .title = La Glace
lesson-fire = Avec un 2, tu peux poser le Feu sur un de tes { PLURAL($pawn) }. Avant de { verb.to-draw }, tu peux sprinter jusqu'au prochain coin.
    .title = Le Feu
lesson-bonus = Quand le { $pawn } qui a le Feu arrive dans Home, un autre y va avec lui, de n'importe où !
    .title = Bonus du Feu
award-dashes = Flamme éclair
    .hint = A sprinté { amount.times }
award-ice = Sang-froid
    .hint = A déplacé la Glace { amount.times }
