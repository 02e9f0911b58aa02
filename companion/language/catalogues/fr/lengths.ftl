goal-alone =
    { $begin ->
       *[start] Pour gagner, il faut rentrer { goal.pawns } dans Home.
        [out] Chacun part avec un { $pawn } sorti, et pour gagner il faut rentrer { goal.pawns } dans Home.
        [safe] Chacun part avec un { $pawn } à l'abri, et pour gagner il faut rentrer { goal.pawns } dans Home.
    }
goal-partners =
    { $begin ->
       *[start] Pour gagner, une équipe doit rentrer { goal.pawns } dans Home.
        [out] Chacun part avec un { $pawn } sorti, et pour gagner une équipe doit rentrer { goal.pawns } dans Home.
        [safe] Chacun part avec un { $pawn } à l'abri, et pour gagner une équipe doit rentrer { goal.pawns } dans Home.
    }
goal =
    .pawns =
        { $every ->
            [yes] tous ses { PLURAL($pawn) }
           *[no] { amount.pawns }
        }
opening =
    { $begin ->
       *[start] Mettez { amount.pawns } dans le Start de chacun.
        [out] Un { $pawn } chacun à la sortie de Start, les autres dedans.
        [only] Chaque { $pawn } va à la sortie de son Start.
        [safe] Un { $pawn } chacun sur sa première case protégée, l'autre dans Start.
    }

## The helping hand

helped-player = { $player } a un coup de pouce, et commence ainsi.
helped-needs =
    { $partners ->
       *[no] Encore { amount.pawns } dans Home, et c'est gagné.
        [yes] Encore { amount.pawns } dans Home, et son équipe gagne.
    }
tip-goal = Ça rentre dans Home le dernier { $pawn } qu'il te faut !
won-shorter = Il y a assez de { PLURAL($pawn) } dans Home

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
