draw =
    { $chance ->
        [spinner] Tourner
       *[cards] Piocher
    }
play =
    .drawing = Ça arrive…
    .robots-turn = À moi !
    .first-steps = { CAPITAL(verb.draw) }, bouge ton vrai { $pawn }, puis touche OK.
    .first-card = Joue une carte, touche-la ici, puis bouge ton vrai { $pawn }.
see-the-board = Voir le plateau
tap-what-you-got = Touche ton résultat
hint = Indice
help = Aide
fix = Corriger
menu = Menu
where-is-everyone = Où sont les pions ?
mute = Couper
    .hint =
        { $value ->
            [yes] Son coupé.
           *[no] Le son est remis.
        }
muted = Sans son
quieter = Baisser
louder = Monter
volume = Volume { $level }.

## Fix

what-needs-fixing = On corrige quoi ?
change-screen = Touche le { $pawn } mal placé
    .hint = Touche un { $pawn }, puis sa vraie place.
    .detail =
        { $holding ->
            [yes] Touche sa vraie place
           *[no] Touche un { $pawn }, puis sa place
        }
where-is-it = Touche sa vraie place.
where-was-it = Touche la case où il était avant ce coup.
    .detail = Où était-il avant ce coup ?
whose-turn =
    { $tokens ->
        [yes] Tour, jetons
       *[no] À qui le tour
    }
    .detail =
        { $theirs ->
            [yes] C'est son tour
           *[no] Lui donner le tour
        }
tokens-of = Jetons pour { $player }
put-pawns-back = Replacer les { PLURAL($pawn) }
    .progress = Replace-les. Couleur { $number } sur { $count }
show-the-board = Montre-moi le plateau
history = Historique
    .hint = Le plus récent d'abord. Touche un tour pour le rejouer
    .empty = Il ne s'est encore rien passé.
turn-board = Tourner
    .hint = Le plateau est tourné.
board-differs = Comme le mien
    .hint = Si ton plateau est différent.

## Who is at the table

the-players = Joueurs
    .hint = Touche une couleur pour entrer ou partir
    .title = Touche une couleur pour entrer ou partir, ou ses réglages
    .detail = Prénoms, places, ce que je dis
is-leaving = { $player } s'en va ?
stays = Continuer
    .detail = Rien ne change
leaves = Quitter la partie
    .detail = Tu pourras revenir
robot-for = Qui joue { THE($colour) } ?
a-person = Une personne
bedtime = Au lit
    .detail = Arrêter, ou un dernier tour
    .title = Au lit ! { $ahead }
good-night = Bonne nuit
