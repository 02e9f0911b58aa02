the-story = L'histoire
story =
    .title = L'histoire de la partie
    .detail =
        { $winner_count ->
            [0] { $edition }. Pas finie, après { amount.turns }
            [1] { $edition }. { $winners } a gagné en { amount.turns }
           *[other] { $edition }. { $winners } ont gagné en { amount.turns }
        }
    .joined-in = A participé
    .and-time = { $detail } ({ $time })
    .wins =
        { $count ->
            [one] { $count } victoire
           *[other] { $count } victoires
        }
all-games = Les parties
    .hint = D'abord celles qui ne sont pas finies
    .detail = Finies ou non
past-game =
    { $count ->
        [0] Pas finie
        [1] { $winners } a gagné
       *[other] { $winners } ont gagné
    }
    .players = { $players }
    .detail = { $edition }, { amount.turns }
    .minutes = { $minutes } min
    .day-and-minutes = { $day }, { $time }
    .not-counted = Jouée deux fois, ne compte pas
game-leader =
    { $count ->
        [one] { $players } est en tête
       *[other] { $players } sont en tête
    }
date =
    .long = { $day ->
            [1] 1er
           *[other] { $day }
        } { date.month } { $year }
    .month =
        { $month ->
            [1] janvier
            [2] février
            [3] mars
            [4] avril
            [5] mai
            [6] juin
            [7] juillet
            [8] août
            [9] septembre
            [10] octobre
            [11] novembre
           *[12] décembre
        }
open = Ouvrir
export = Exporter
delete-game = Effacer cette partie ?
    .hint = On ne pourra pas la récupérer

## The best moments. Each sentence is said as its move is acted out.

best-moments = Temps forts
    .hint = Cette partie n'en a pas
watch-again = Revoir
moment-win = { $player } gagne la partie !
moment-zoom = { $player } file droit dans Home !
moment-bump = { $player } renvoie { $other } dans Start !
moment-switch = { $player } change de place avec { $other } !
moment-portal = { $player } traverse le portail !
moment-home = { $player } arrive dans Home !
moment-slide = { $player } dévale le toboggan !
moment-shortcut = { $player } prend un raccourci en arrière !
moment-safe = { $player } se met à l'abri !
moment-enter = { $player } sort de Start !
moment-run = { $player } fonce !

## The family board

family-board = Palmarès
    .detail = Victoires et records
    .hint =
        { $count ->
            [0] Personne n'a encore joué sous un prénom
           *[other] Touche un prénom pour en voir plus
        }
    .games = { $games } { $games ->
            [one] partie
           *[other] parties
        }
    .streak = { family-board.games }, { $count } victoires de suite
    .robots = { family-board.games } contre le robot
    .score = { $name } { $wins }, { $rival } { $losses }
people =
    .counts = { $games } { $games ->
            [one] partie
           *[other] parties
        }, { $wins } { $wins ->
            [one] victoire
           *[other] victoires
        }
rename-person = Renommer
join = Réunir
forget = Oublier
same-name = Prénom en double
who-is-the-same = Qui est la même personne ?
    .title = Qui est aussi { $name } ?
    .hint = Le prénom que tu touches est celui qui reste
is-it-the-same = C'est la même personne ?
    .title = { $one } et { $other }, c'est la même personne ?
same-person = La même personne
    .detail = Victoires et points vont ensemble
someone-else = Quelqu'un d'autre
    .detail = À chacun ses victoires et ses points
forget-person = Oublier cette personne ?
    .title = Oublier { $name } ?
    .hint = On ne pourra pas récupérer son prénom ni ses victoires

## Awards

award-comeback = Belle remontée
    .hint = A rattrapé { amount.spaces }
award-zooms = As du zoom
    .hint = A zoomé { amount.times }
award-portals = As du portail
    .hint = L'a passé { amount.times }
award-slides = As de la glisse
    .hint = A glissé { amount.times }
award-tokens = Trésor de jetons
    .hint = A ramassé { amount.tokens }
award-bumps = Gros appétit
    .hint = A dit « sorry » { amount.times }
award-bumped = N'a rien lâché
    .hint = A recommencé { amount.times }
award-switches = As de l'échange
    .hint = A échangé { amount.times }
award-walk = Grande balade
    .hint = A compté { amount.spaces }
award-home = Comme à la maison
    .hint = A rejoint Home { amount.times }
award-slider = Jolie glissade
    .hint = A glissé { amount.times }
award-counter = Le compte est bon
    .hint = A compté { amount.spaces }
award-backwards = As de la marche arrière
    .hint = A reculé { amount.times }
award-sorry = Main heureuse
    .hint = A eu Sorry! { amount.times }
award-patient = Patience d'ange
    .hint = A attendu { amount.turns }
award-champion = Première place
    .hint = A gagné la partie
award-lucky = Bonne étoile
    .hint = { award-sorry.hint }
award-again = Encore et encore
    .hint = A rejoué { amount.times }
award-sport = Bon esprit
    .hint = A joué { amount.turns }

## The family's records

award-wins = Record de victoires
    .hint = A gagné { amount.times }
award-streak = Plus longue série
    .hint = A gagné { amount.times } de suite
award-games = Toujours là
    .hint = A joué { amount.times }
own-best = Record personnel
record =
    .in-one-game = { $deed } en une partie
    .in-all = { $deed } en tout
    .on-average = { $deed } par partie, en moyenne
    .to-the-end = { $deed } jusqu'au bout
