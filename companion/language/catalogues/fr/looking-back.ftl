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
