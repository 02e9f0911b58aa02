the-story = L'histoire
story =
    .title = L'histoire de la partie
    .detail =
        { $winner_count ->
            [0] { $edition }. Pas finie, après { amount.turns }
            [1] { $edition }. { $winners } a gagné en { amount.turns }
           *[other] { $edition }. { $winners } ont gagné en { amount.turns }
        }
    .and-time = { $detail } ({ $time })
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

moment-win = { $player } gagne la partie !
look-back = On revoit la partie !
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

## The sticker book

sticker-book = Album
    .detail = Autocollants, victoires et records
    .hint =
        { $count ->
            [0] Personne n'a encore joué sous un prénom
           *[other] Touche un autocollant pour l'écouter
        }
stickers = Album
stickers-of = { $player }, voici tes autocollants.
sticker-for = Un nouvel autocollant pour { $player } !
not-yet = Pas encore !
records = Records
sticker-won =
    { $count ->
        [0] Gagne une partie.
        [1] Ta première victoire !
       *[other] { $count } victoires !
    }
sticker-payback =
    { $count ->
        [0] Mange celui qui t'a mangé.
        [1] Ta première revanche !
       *[other] { $count } revanches !
    }
sticker-zoom =
    { $count ->
        [1] Ton premier zoom !
       *[other] { $count } zooms !
    }
sticker-teleport =
    { $count ->
        [1] Ton premier portail !
       *[other] { $count } portails !
    }
sticker-dash =
    { $count ->
        [1] Ton premier sprint !
       *[other] { $count } sprints !
    }
sticker-ice =
    { $count ->
        [1] Ton premier glaçon !
       *[other] { $count } glaçons !
    }
sticker-bumps =
    { $count ->
        [0] Renvoie quelqu'un dans Start.
        [1] Ta première prise !
       *[other] { $count } prises !
    }
sticker-slide =
    { $count ->
        [0] Prends un toboggan.
        [1] Ton premier toboggan !
       *[other] { $count } toboggans !
    }
sticker-split =
    { $count ->
        [0] Partage un sept.
        [1] Ton premier sept partagé !
       *[other] { $count } partages !
    }
sticker-switch =
    { $count ->
        [0] Change de place avec quelqu'un.
        [1] Ton premier échange !
       *[other] { $count } échanges !
    }
sticker-home =
    { $count ->
        [0] Rentre dans Home.
        [1] Ta première arrivée dans Home !
       *[other] { $count } arrivées dans Home !
    }
sticker-tokens =
    { $count ->
        [1] Ton premier jeton !
       *[other] { $count } jetons !
    }
sticker-safe =
    { $count ->
        [0] Atteins ta Safety Zone.
        [1] À l'abri pour la première fois !
       *[other] { $count } fois à l'abri !
    }
sticker-sorry =
    { $count ->
        [0] Tire un Sorry.
        [1] Ton premier Sorry !
       *[other] { $count } fois Sorry !
    }
sticker-back =
    { $count ->
        [0] Recule.
        [1] Ta première marche arrière !
       *[other] { $count } marches arrière !
    }
sticker-bumped =
    { $count ->
        [0] Retourne dans Start, et continue.
        [1] Retour dans Start, et tu as continué !
       *[other] { $count } retours dans Start, et tu continues !
    }
sticker-out =
    { $count ->
        [0] Sors de Start.
        [1] Ta première sortie de Start !
       *[other] { $count } sorties de Start !
    }
sticker-games =
    { $count ->
        [0] Joue une partie jusqu'au bout.
        [1] Ta première partie !
       *[other] { $count } parties !
    }
people =
    .games = { $games } { $games ->
            [one] partie
           *[other] parties
        }
    .streak = { $counts }, { $count } victoires de suite
    .robots = { people.games } contre le robot
    .score = { $name } { $wins }, { $rival } { $losses }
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
same-name = Doublon ?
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

## The family's records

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
award-backwards = As de la marche arrière
    .hint = A reculé { amount.times }
award-sorry = Main heureuse
    .hint = A eu Sorry! { amount.times }
award-patient = Patience d'ange
    .hint = A attendu { amount.turns }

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
