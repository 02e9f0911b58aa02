the-story = L'histoire
    .detail = Histoire et trophées
story =
    .title = L'histoire de la partie
    .detail =
        { $winner_count ->
            [0] { $edition }. Pas finie, après { amount.turns }
            [1] { $edition }. { $winners } a gagné en { amount.turns }
           *[other] { $edition }. { $winners } ont gagné en { amount.turns }
        }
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
    .detail = { $players }. { $edition }, { amount.turns }
open = Ouvrir
export = Exporter
delete-game = Effacer cette partie ?
    .hint = On ne pourra pas la récupérer

## People

family-board = Palmarès
    .detail = Victoires et records
people = Personnes
    .hint =
        { $count ->
            [0] Personne n'a encore joué sous un prénom
           *[other] Touche un prénom pour le changer
        }
    .counts = { $games } { $games ->
            [one] partie
           *[other] parties
        }, { $wins } { $wins ->
            [one] victoire
           *[other] victoires
        }
rename-person = Renommer
    .detail = Les victoires et les points restent
join = Réunir
    .detail = Une personne a deux prénoms
forget = Oublier
    .detail = Les parties restent, sans prénom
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
award-sport = Bon esprit
    .hint =
        { $count ->
            [0] A participé
           *[other] A joué { amount.turns }
        }
