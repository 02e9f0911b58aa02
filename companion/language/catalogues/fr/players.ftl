### A person's own settings, and what set-up offers the grown-up for them.

own-ways = Comment joue { $player }
    .detail = Gardé pour chaque partie
my-ways = Comment je joue
hello = Salut, { $player } !
pick-an-animal = Choisis ton animal.
respell = Ça se dit
    .hint = Écris le prénom comme il se dit
name-is-new =
    { $has_model ->
        [yes] J'apprends à dire ton prénom.
       *[no] Je ne sais pas dire ce prénom, alors je t'appellerai comme ton animal.
    }
ability-learning = Apprend
    .hint = J'explique, et je compte avec toi.
ability-counting = Compte
    .hint = Tu trouves le coup, et je vérifie.
ability-knows = Sait jouer
    .hint = Je parle moins, et le bouton valide le coup.
talk = Ce que je dis
    .hint =
        { $value ->
           *[teach] J'explique, et je compte avec toi.
            [brief] Juste la carte, et ce qui se passe.
            [moments] Seulement les temps forts.
        }
quick-game = Mode rapide
    .hint = Le bouton valide aussi le coup.
counts-alone = Compter sans aide
    .hint = Tu trouves chaque coup.
helping-hand = Coup de pouce
    .hint = Dès la prochaine partie. Les cartes ne changent pas
hand-none = Aucun
    .detail = Les mêmes règles que les autres
hand-light = Un peu
    .detail = Pas besoin du compte juste pour Home
hand-usual = Plus
    .detail = Home sans compte juste, et les deux meilleurs coups
hand-strong = Beaucoup
    .detail = Un bouclier, et les deux meilleurs coups
change-colour = Changer de couleur
    .hint = Une autre couleur pour cette partie.
which-colour = Quelle couleur ?
hand-over = Laisser jouer le robot
    .hint = Il reprend cette place.
offer-help = Un coup de pouce pour { $player } ?
    .detail = Pour un adulte : trois parties ou plus sans gagner
offer-more-help = Plus d'aide pour { $player } ?
    .detail = { offer-help.detail }
offer-less-help = Moins d'aide pour { $player } ?
    .detail = Pour un adulte : trois victoires de suite ou plus
offer-less = { $player } sait jouer, maintenant ?
    .detail = Pour un adulte : l'essentiel a été expliqué
    .yes = Je parle moins, et le bouton valide le coup
for-a-grown-up = C'est une question pour un adulte.
not-now = Pas maintenant
    .detail = C'est aussi dans les réglages de chaque joueur
