spelt =
    .number =
        { $number ->
            [1] un
            [2] deux
            [3] trois
            [4] quatre
            [5] cinq
            [6] six
            [7] sept
            [8] huit
            [9] neuf
            [10] dix
            [11] onze
            [12] douze
           *[other] { $number }
        }

## Calls

call-player =
    { $speaker ->
        [robot] À moi !
       *[host] { $player } !
    }
call-again =
    { $speaker ->
        [robot] Encore à moi !
       *[host] Tu rejoues !
    }
call-card =
    { $number ->
        [sorry] Sorry !
       *[other] Le { spelt.number } !
    }
call-back = Recule de { spelt.number } !
call-switch = { CAPITAL($switch) } avec { $other } !
call-jump = Saute depuis Start !
call-out =
    { $speaker ->
        [robot] Je sors !
       *[host] Sors de Start !
    }
call-stay = On ne bouge pas.
call-token = Prends un jeton !
count-aloud = { CAPITAL(spelt.number) }.
one-step =
    { $back ->
        [yes] Un pas en arrière.
       *[no] Un pas.
    }
other-pawn = L'autre { $pawn } !
this-one =
    { $first ->
        [yes] Celui-ci ?
       *[no] Ou celui-là ?
    }
careful = Attention !
warn-own-bump =
    { $count ->
        [one] Un des choix mange ton propre { $pawn }.
       *[other] Certains choix mangent ton propre { $pawn }.
    }
is-it-there = C'est là ?
tokens-so-far = Ça fait { spelt.number }.
lose-token = On rend un jeton.

## What to do next

tap-the-tick = Puis touche la coche verte.
tap-a-picture = Touche celui que tu veux.
tap-if-there = Le vrai est là ? Touche le carré vert.
moved-yet = Tu l'as déjà bougé ? Touche la coche verte quand il est là.
only-a-picture = Ce n'est qu'une image. Mets le vrai { $pawn } à cet endroit.
only-back = Aucun { $pawn } ne peut avancer de dix.
touch-your-pawn = Touche le { $pawn } que tu as bougé.
move-real =
    { $count ->
        [one] Bouge le vrai { $pawn } sur ton plateau.
       *[other] Bouge les vrais { PLURAL($pawn) } sur ton plateau.
    }
explain-enter = Mets un { $pawn } à la sortie de Start.
explain-slide = Glisse jusqu'au bout.
explain-teleport = Ressors de l'autre côté.
explain-bump = { CAPITAL(THE($colour)) } retourne dans Start.

## Cries and reactions

cry-slide =
    { $wording ->
       *[1] Youpi !
        [2] Sur le toboggan !
        [3] Et c'est parti !
        [4] Quelle glissade !
        [5] Ça glisse !
        [6] À toute vitesse !
    }
cry-portal =
    { $wording ->
       *[1] Par le portail !
        [2] Abracadabra !
        [3] Téléportation !
        [4] Dans le portail !
        [5] Disparu !
        [6] De l'autre côté !
    }
cry-bump =
    { $wording ->
       *[1] Sorry, { $player } !
        [2] Attention, { $player } !
        [3] Boum ! Sorry, { $player } !
        [4] Retour au départ, { $player } !
        [5] Oh non, { $player } !
        [6] Pardon, { $player } !
    }
cry-own-bump =
    { $wording ->
       *[1] Oups ! Même couleur !
        [2] Aïe ! Contre son camp !
        [3] Zut ! Un { $pawn } de l'équipe !
        [4] Oh là là ! Même couleur !
        [5] Mince ! Contre son camp !
        [6] Boum ! Même couleur !
    }
cry-home =
    { $wording ->
       *[1] Arrivé dans Home !
        [2] Enfin dans Home !
        [3] Bien au chaud dans Home !
        [4] Bienvenue dans Home !
        [5] Et hop, rentré !
        [6] On est bien chez soi !
    }
cry-no-move =
    { $wording ->
       *[1] Rien à jouer.
        [2] Pas cette fois.
        [3] Impossible.
        [4] Pas de chance.
        [5] C'est bloqué.
        [6] Rien ne bouge.
    }
cry-token-character =
    { $wording ->
       *[1] Le jeton { $character } !
        [2] C'est le jeton { $character } !
        [3] Un jeton { $character } !
        [4] Un jeton ! C'est { $character } !
        [5] Surprise ! Le jeton { $character } !
        [6] Regarde ! Un jeton { $character } !
    }
cry-right =
    { $wording ->
       *[1] Oui, c'est ça !
        [2] Bien compté !
        [3] Exactement !
        [4] Tu as trouvé !
        [5] Parfait !
        [6] Bravo !
    }
cry-out-at-last =
    { $wording ->
       *[1] Enfin dehors !
        [2] Enfin !
        [3] Ça valait le coup !
        [4] Fini d'attendre !
        [5] Enfin en route !
        [6] Vive la liberté !
    }
cry-near-miss =
    { $wording ->
       *[1] Si près du but !
        [2] Il était presque à l'abri !
        [3] Et presque arrivé, en plus !
        [4] À un cheveu près !
        [5] Oh, si près !
        [6] À deux pas de l'abri !
    }
cry-payback =
    { $wording ->
       *[1] C'est la revanche !
        [2] Coup pour coup !
        [3] Retour à l'envoyeur !
        [4] Du tac au tac !
        [5] Chacun son tour !
        [6] Un prêté pour un rendu !
    }
cry-double-bump =
    { $wording ->
       *[1] Coup double !
        [2] Deux à la fois !
        [3] Deux d'un coup !
        [4] Un doublé !
        [5] Et de deux !
        [6] D'une pierre deux coups !
    }
cry-new-leader =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] Je prends la tête !
                [2] Je suis devant !
                [3] Regardez, je mène !
                [4] Changement en tête !
                [5] C'est moi qui mène !
                [6] Essayez de me rattraper !
            }
       *[host]
            { $wording ->
               *[1] { $player } prend la tête !
                [2] { $player } est devant !
                [3] { $player } passe devant !
                [4] Changement en tête !
                [5] { $player } mène la course !
                [6] Et voilà { $player } !
            }
    }
cry-one-to-win =
    { $wording ->
       *[1] Encore un pour gagner !
        [2] Plus qu'un !
        [3] Il n'en reste qu'un !
        [4] À un { $pawn } de la victoire !
        [5] Un de plus suffit !
        [6] Presque gagné !
    }
cry-bad-luck =
    { $speaker ->
        [robot]
            { $wording ->
               *[1] Pauvre de moi !
                [2] Oh non, encore !
                [3] Ma chance va tourner !
                [4] Zut alors !
                [5] J'attends toujours !
                [6] Nom d'un boulon !
            }
       *[host]
            { $wording ->
               *[1] Courage, { $player } !
                [2] Quelle malchance !
                [3] Tiens bon, { $player } !
                [4] Oh non, encore !
                [5] Ce sera pour la prochaine !
                [6] Patience, { $player } !
            }
    }
