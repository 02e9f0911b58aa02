## Drawing

turn = C'est à { $player }
turn-again = { $player } rejoue
not-your-turn = C'est à { $player }.
call-to-draw =
    { $speaker ->
        [robot] Je vais { verb.to-draw }
       *[host] Appuie sur le bouton pour { verb.to-draw }
    }
call-to-draw-real =
    { $speaker ->
        [robot] { CAPITAL(verb.draw) } pour moi, s'il te plaît
       *[host] { CAPITAL(verb.draw) }, et touche ton résultat
    }
shuffled = J'ai mélangé les cartes.
drew = { $player } a { verb.drew } { card-name.a }
spun-back = { $player } a fait moins { $number }
zooming = C'est l'heure du zoom !
    .title = Zoom pour { $player } !
thinking =
    .detail = Je réfléchis…

## What a card allows

card-forward = Avance de { $forward }
card-forward-or-enter = Avance de { $forward } ou sors de Start
card-forward-or-back = Avance de { $forward } ou recule de { $back }
card-forward-or-split = Avance de { $forward } ou partage
card-forward-or-switch = Avance de { $forward } ou { $switch }
card-back = Recule de { $back }
card-sorry = Saute de Start et mange
card-sorry-or-forward = Saute de Start et mange, ou avance de { $forward }
card-zoom = Un { $pawn } file dans Home
card-again = Tu rejoues !
allows =
    .forward =
        { $first ->
           *[yes] { card-forward }
            [no] ou avance de { $forward }
        }
    .back =
        { $first ->
           *[yes] { card-back }
            [no] ou recule de { $back }
        }
    .enter = ou sors de Start
    .split = ou partage
    .switch = ou { $switch }
    .burst = { card-sorry }
    .draw-again = { card-again }
    .ice = Déplace la Glace
    .fire = Déplace le Feu, si tu veux

## Choosing

ask-pawn = Quel { $pawn } ?
ask-second-pawn = Quel { $pawn } avance de { $count } ?
ask-distance = Combien de cases ?
ask-way = Dans quel sens ?
ask-sorry =
    { $or_forward ->
        [yes] Tu manges, ou tu avances ?
       *[no] Tu manges lequel ?
    }
ask-switch =
    { $or_forward ->
        [yes] { CAPITAL($switch) }, ou tu avances ?
       *[no] { CAPITAL($switch) } avec lequel ?
    }
can-win = Tu peux gagner !
choice-new-pawn =
    { $another ->
        [yes] Un { $pawn } { ADJECTIVE($colour) } dans Start.
       *[no] Un { $pawn } dans Start.
    }
choice-pawn =
    { $another ->
        [yes] Le { ranked.coloured }.
       *[no] Ton { ranked.pawn }.
    }
choice-bumps-own = Attention ! Tu manges ton propre { $pawn }.
    .detail = Ta couleur !
choice-stay = Rester là
    .hint = Ou reste sur place.
    .detail = Passer ton tour
try-this = Essaie ça !

## Entering a move on the screen's board

touch-pawn-first = Touche d'abord ton { $pawn }, puis sa case d'arrivée.
touch-place = Maintenant, touche sa case d'arrivée.
    .detail = Touche sa case d'arrivée
aim = Il est arrivé là ?
    .detail = Il est arrivé ici ?
aim-here = C'est ici
nudge-back = Reculer
nudge-on = Avancer
allow-anyway = Autoriser quand même
    .hint = Ça, c'est pour les adultes. Appuie longtemps.
count-yourself = À toi de compter.
    .hint = Puis touche ton { $pawn } sur l'écran.
    .detail = Joue, puis touche ton { $pawn }
count-the-rest = Maintenant, avance un autre { $pawn } de { $count }.
    .detail = Encore { $count }
show-me = Montre-moi
    .detail = Voir la réponse
cannot-move = Je ne peux pas
    .detail = Vérifier
right-answer = Oui, c'est ça !
look-again = Si, tu peux jouer. Regarde encore !

## Confirming

not-there = Il n'est pas là
no-move = Rien à jouer
stay-put = Reste sur place
    .detail = Ce tour est fini
confirm =
    .pass = Passe ton tour
    .move =
        { $count ->
            [one] Bouge-le sur le plateau
           *[other] Bouge-les sur le plateau
        }
    .then-again = Bouge, puis tu rejoues
    .resumed = Déjà joué ? Touche OK
move-for-me =
    { $count ->
        [one] Bouge-le pour moi, s'il te plaît
       *[other] Bouge-les pour moi, s'il te plaît
    }
tap-done = Touche OK
then-tap-done = Puis touche OK

## What has just happened

allowed = Un adulte l'a autorisé.
recap =
    .events = { CAPITAL($events) } !
    .place = Maintenant { AT($place) }
    .overruled = Autorisé quand même. { $outcome }
    .stayed = N'a pas bougé
    .allowed-to-stay = A eu le droit de ne pas bouger
recap-zoom = Zoom !
    .detail = { $player } en a mis un dans Home
recap-leave = { $player } a quitté la partie
    .hint = Retirez du plateau les { PLURAL($pawn) } { PLURAL($colour) }
seat-joined = { $player } nous rejoint !
    .hint = Mettez dans Start les { PLURAL($pawn) } { PLURAL($colour) }
seat-back = Revoilà { $player } !
    .hint = Quel plaisir de te revoir
seat-to-robot = Le robot joue { THE($colour) }
    .hint = Son niveau : { $level }
seat-taken-back = { $player } prend la place
    .hint = Le robot laisse { THE($colour) }
seat-renamed = Bonjour, { $player } !
    .hint = Tu joues { THE($colour) }
recap-bedtime = Pause pour la nuit
ahead =
    { $count ->
        [one] { $players } est en tête
       *[other] { $players } sont en tête
    }
all-level = Personne n'est en tête
recap-board = Le plateau a changé
    .hint = Vérifiez la place des { PLURAL($pawn) }
recap-check = Tout est en place
    .hint = Le plateau est comme l'écran
recap-correction = C'est corrigé
    .hint =
        { $count ->
            [0] Rien n'a bougé
           *[other] { CAPITAL($changes) }
        }
changed =
    .one-pawn = le { $pawn } { ADJECTIVE($colour) } est { AT($place) }
    .pawns = { $count } { PLURAL($pawn) } ont bougé
    .tokens = les jetons sont à jour
    .power-ups = le Feu et la Glace sont en place
    .turn = c'est à { $player }

## Tokens

token-none = Pas de jeton
    .hint = La pile est vide
token-character = Un jeton !
    .hint = { $player } a { amount.tokens }
token-of = Le jeton { $character } !
token-candace = Candice a tout vu !
    .hint =
        { $loses ->
            [yes] { $player } perd un jeton
           *[no] { $player } n'a pas de jeton à perdre
        }
shuffle-candace =
    { $loses ->
        [yes]
            { $speaker ->
                [robot] Mélange-la dans la pile, avec un de mes jetons
               *[host] Mélange-la dans la pile, avec un de tes jetons
            }
       *[no] Mélange-la dans la pile
    }
return-tokens =
    { $speaker ->
        [robot] Mets mes jetons sous la pile.
       *[host] Mets tes jetons sous la pile.
    }
take-token = Prends le premier jeton de la pile.
    .title = Un jeton pour { $player }
    .detail = Prends-en un. C'est qui ?
real-token-character = Un personnage
    .hint = C'est un personnage ?
    .detail = Garde-le
real-token-candace = Candice
    .hint = Ou c'est Candice ?
    .detail = Elle a tout vu !
real-token-none = Plus aucun
    .detail = La pile est vide

## Winning

won =
    { $count ->
        [one] { $winners } a gagné !
       *[other] { $winners } ont gagné !
    }
    .hint = Tous les { PLURAL($pawn) } sont dans Home
came-second = { $player } finit deuxième !
play-on = Les autres continuent
runners-up = { $places }
    .place =
        { $position ->
            [3] { $player } finit troisième
           *[2] { $player } finit deuxième
        }
well-played = Bien joué, tout le monde !
robot-hello =
    { $recalls ->
       *[never-met] Salut, { $player } ! Moi, c'est Bip.
        [they-won] Salut, { $player } ! La dernière fois, tu m'as battu !
        [it-won] Salut, { $player } ! La dernière fois, j'ai eu de la chance.
        [another-won] Salut, { $player } ! Ça fait plaisir de te revoir.
    }
robot-goodbye =
    { $has_won ->
        [yes] Belle partie ! Merci d'avoir bougé pour moi.
       *[no] Bien joué ! Je me suis bien amusé.
    }

## Putting the real pawns back, and saying where everyone is

taken-back = Coup annulé
played-again = Coup refait
put-back =
    .detail = Fais pareil sur le plateau
    .first = D'abord
    .tokens = Jetons
    .holdings = { $holdings }
other-board = L'écran montre maintenant l'autre plateau.
player-is-back = Revoilà { $player } ! Mettez d'abord dans Start les { PLURAL($pawn) } { PLURAL($colour) }.
player-is-gone = Retirez du plateau les { PLURAL($pawn) } { PLURAL($colour) }.
put-pawn =
    { $to ->
        [start] Le { $pawn } { ADJECTIVE($colour) } va dans Start.
        [home] Le { $pawn } { ADJECTIVE($colour) } va dans Home.
       *[square] Le { $pawn } { ADJECTIVE($colour) } va ici.
    }
    .hint = Mets-le { AT($place) }.
    .title = Le { $pawn } { ADJECTIVE($colour) }
    .detail =
        { $to ->
            [start] Dans Start
            [home] Dans Home
           *[square] Suis la flèche
        }
put-as-shown = Les { PLURAL($pawn) } { PLURAL($colour) } vont ici.
nothing-to-move = Rien à bouger
    .detail = Chaque { $pawn } reste à sa place
pawns-of = Les { PLURAL($pawn) } { PLURAL($colour) }
pawns-at = { amount.pawns } { AT($place) }.
tokens-held =
    { $count ->
        [0] Aucun jeton
       *[other] { CAPITAL(amount.tokens) }
    }
