colour-red = Rouge
    .adjective = rouge
    .plural = rouges
colour-blue = Bleu
    .adjective = bleu
    .plural = bleus
colour-yellow = Jaune
    .adjective = jaune
    .plural = jaunes
colour-green = Vert
    .adjective = vert
    .plural = verts
edition-classic = Classique
edition-travel = Voyage
edition-phineas-ferb = Phinéas et Ferb
edition-fire-and-ice = Fire & Ice
edition-copy =
    { $number ->
        [1] Mon jeu { $original }
       *[other] Mon jeu { $original } { $number }
    }
character-phineas = Phinéas
character-ferb = Ferb
character-agent-p = Agent P
character-doofenshmirtz = Dr Doofenshmirtz
-word-pawn = pion
    .plural = pions
    .english = pawn
-word-mover = pion
    .plural = pions
    .english = mover
-word-switch = échange
    .english = switch
-word-swap = échange
    .english = swap

own-words = { $text }
own-colour = { $text }
    .plural = couleur { $text }
    .noun = camp { $text }
# The word's own gender is not known, so it follows one that is.
-own-pawn = pion { $text }
    .a = un pion { $text }
    .plural = pions { $text }
    .english = { $text }
-own-switch = { $text }
    .a = un échange « { $text } »
some-character = personnage
the-same = pareil
edition-own = Ton édition
some-name = Prénom { $number }

robot = Bip
relative-mom = Maman
relative-dad = Papa
relative-grandma = Mamie
relative-grandpa = Papi
animal-cat = Chat
animal-dog = Chien
animal-owl = Hibou
animal-lion = Lion
animal-frog = Grenouille
animal-duck = Canard
animal-mouse = Souris
animal-pig = Cochon
namesake = { $name } en { ADJECTIVE($colour) }
level-gentle = Gentil
level-random = Au hasard
level-easy = Facile
level-normal = Normal
level-expert = Expert

card-name =
    { $face ->
        [sorry] Sorry!
        [zoom] un zoom
        [ice] la Glace
        [fire] le Feu
        [dash] le sprint
        [bonus] le bonus du Feu
       *[other] le { $face }
    }
    .a =
        { $face ->
            [sorry] Sorry!
            [zoom] un zoom
           *[other] un { $face }
        }
printed =
    .start = Start
    .home = Home
    .sorry = Sorry!

## Places keep the words on the board: Start, Home and Safety Zone. Every landmark is
## masculine, and gets its article from the place.

-place-start = Start
    .at = dans Start
-place-home = Home
    .at = dans Home
-place-safe = la case protégée { $number }
    .at = sur la case protégée { $number }
-place-exit = la sortie du Start { ADJECTIVE($colour) }
    .at = à la sortie du Start { ADJECTIVE($colour) }
-place-on-slide =
    { $space ->
        [1] le début du { $landmark }
        [last] le bout du { $landmark }
       *[other] la case { $space } du { $landmark }
    }
    .at =
        { $space ->
            [1] au début du { $landmark }
            [last] au bout du { $landmark }
           *[other] sur la case { $space } du { $landmark }
        }
-place-on = le { $landmark }
    .at = sur le { $landmark }
-place-past = { amount.spaces } après le { $landmark }
-place-before = { amount.spaces } avant le { $landmark }
-landmark =
    { $kind ->
        [start] Start { ADJECTIVE($colour) }
        [portal] portail { ADJECTIVE($colour) }
        [slide] toboggan { ADJECTIVE($colour) }
        [short-slide] petit toboggan { ADJECTIVE($colour) }
        [long-slide] grand toboggan { ADJECTIVE($colour) }
        [slide-1] premier toboggan { ADJECTIVE($colour) }
        [slide-2] deuxième toboggan { ADJECTIVE($colour) }
        [slide-3] troisième toboggan { ADJECTIVE($colour) }
        [slide-4] quatrième toboggan { ADJECTIVE($colour) }
       *[corner] coin avant le Start { ADJECTIVE($colour) }
    }
-shared-slide =
    { $kind ->
       *[slide] toboggan côté { ADJECTIVE($colour) }
        [short-slide] petit toboggan côté { ADJECTIVE($colour) }
        [long-slide] grand toboggan côté { ADJECTIVE($colour) }
        [slide-1] premier toboggan côté { ADJECTIVE($colour) }
        [slide-2] deuxième toboggan côté { ADJECTIVE($colour) }
        [slide-3] troisième toboggan côté { ADJECTIVE($colour) }
        [slide-4] quatrième toboggan côté { ADJECTIVE($colour) }
    }
place = { CAPITAL($place) }
whereabouts = { CAPITAL(AT($place)) }
