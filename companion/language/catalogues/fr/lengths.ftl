goal =
    { $partners ->
       *[no] Pour gagner, il faut rentrer { goal.pawns } dans Home.
        [yes] Pour gagner, une équipe doit rentrer { goal.pawns } dans Home.
    }
    .pawns =
        { $every ->
            [yes] tous ses { PLURAL($pawn) }
           *[no] { amount.pawns }
        }
all-in-start = Mettez { amount.pawns } dans le Start de chacun.
shorter-game =
    { $begin ->
       *[out] Chacun pose un { $pawn } à la sortie de Start.
        [safe] Chacun pose un { $pawn } sur sa première case protégée.
    }

pawns-begin =
    { $count ->
        [one] Un { $pawn } commence { AT($place) }.
       *[other] { $count } { PLURAL($pawn) } commencent { AT($place) }.
    }

## The helping hand

privilege-any-home = { $player } rentre dans Home sans le compte juste.
privilege-best-two = { $player } ne voit que les deux meilleurs coups.
privilege-shield = { $player } a un bouclier, et personne ne touche ses { PLURAL($pawn) }.
two-best = Tes deux meilleurs coups
shield-holds = { $player } a son bouclier !
close-enough = Ça passe !
reason-shielded = { $other } a un bouclier.
tip-goal = Ça rentre dans Home le dernier { $pawn } qu'il te faut !
won-shorter = Quelle course !

## The last round

last-round = Dernier tour
    .detail = Chacun joue encore une fois, et qui mène gagne
    .or-stop = On finira la partie un autre jour
    .refused = Il est trop tard pour annoncer un dernier tour.
last-round-called = Dernier tour !
    .hint = Chacun joue encore une fois, puis qui mène gagne
last-turn = Dernier tour pour { $player }
then-who-leads = Jouez, puis touchez qui est en tête
won-last-round = En tête à l'heure du coucher
