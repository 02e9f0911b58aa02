back = Retour
next = Suivant
done = OK
close = Fermer
cancel = Annuler
save = Enregistrer
delete = Effacer
previous = Précédent
more = Plus
newer = Récents
older = Anciens
yes = Oui
no = Non
undo = Annuler
redo = Refaire
repeat = Répéter
try-again = Réessayer
erase = Effacer
space = Espace
keep-it = Garder
delete-it = Effacer
players = { $players }
carry-on = Continuer
    .detail = Retour à la partie
play-again = Rejouer
    .detail = Même plateau, du début
new-game = Autre partie
    .detail = D'autres joueurs, ou un autre plateau

keyboard =
    .letters = ABCDEFGHIJKLMNOPQRSTUVWXYZÉ
    .accents = ÈÊËÀÂÆÇÎÏÔŒÙÛÜŸÁÍÑÓÖÚ-'
keys-letters = Lettres
    .detail = ABC
keys-accents = Accents
    .detail = ÈÇ-
keys-digits = Chiffres
    .detail = 123
key-capital = Majuscule
    .detail = Aa
name-is-full = C'est plein. Un nom peut avoir { $most } lettres.
key-hyphen = Trait d'union
key-apostrophe = Apostrophe

ask-grown-up = Demande à un adulte
    .hint = Il faut répondre pour continuer
    .sum = { $one } × { $other }
wrong-sum = Presque. Essaie celle-ci

toggled =
    { $value ->
        [yes] Activé.
       *[no] Désactivé.
    }
