splash =
    .title = Sorry Companion
    .detail = Un instant…
card-installing =
    .title = Je me prépare
    .detail = Cela prend quelques minutes.
card-updating =
    .title = Mise à jour
    .detail = Tes parties sont à l'abri.
card-no-wi-fi =
    .title = Il me faut Internet, et cette carte n'a pas de Wi-Fi
    .detail = Branche un câble réseau, ou refais la carte avec Imager 2.
card-not-joined =
    .title = Je n'arrive pas encore à joindre ton Wi-Fi
    .detail = Rapproche-moi, vérifie le mot de passe, ou branche un câble.
card-no-internet =
    .title = Ton réseau n'atteint pas Internet
    .detail = Vérifie la box. Je réessaie.
card-wrong-clock =
    .title = Mon horloge est fausse, et je ne peux pas la régler
    .detail = Essaie un autre réseau. Je réessaie.
card-no-start =
    .title = Le jeu ne démarre pas
    .detail = Regarde sorry-companion/report.txt sur la carte SD.
card-failed =
    .title = Il y a eu un problème
    .detail = Regarde sorry-companion/log.txt sur la carte SD.
card-not-updated =
    .title = La mise à jour a échoué
    .detail = Tes parties sont à l'abri, et tu peux jouer comme avant.
asleep =
    .detail = Touche pour réveiller

language-name =
    { $language ->
       *[en] English
        [es] Español
        [fr] Français
    }
    .greeting =
        { $language ->
           *[en] Hello!
            [es] ¡Hola!
            [fr] Salut !
        }
which-language = Quelle langue ?
    .detail = Which language? · ¿Qué idioma?
settings-language = Français
    .detail = Langue · Language · Idioma

## The first boot

touch-the-star = Touche l'étoile.
    .hint = Ça ne colle pas. Touche l'étoile.
    .detail = { $number } sur { $count }
touch-the-arrow = Touche la flèche qui pointe vers le haut.
arrow-top = En haut
arrow-right = À droite
arrow-bottom = En bas
arrow-left = À gauche
press-your-button = Appuie sur ton bouton
press-it-now = Appuie maintenant
    .detail = Sur le vrai, pas sur l'écran
no-button = Pas de bouton
sound-test = Tu m'entends ?
did-you-hear =
    .title = Tu as entendu ?
    .detail =
        { $more ->
            [yes] { $output }. Sinon, j'en essaie une autre
           *[no] { $output }
        }
output =
    .default = Le haut-parleur habituel
    .headphones = Prise casque
play-it-again = Réécouter
no-sound-yet = Pas encore de son
    .hint = Il faut une enceinte USB sur un Pi 5
without-sound = Jouer sans son
    .detail = Tout est aussi à l'écran
try-sound-again = Réessayer
    .detail = Branche d'abord une enceinte

## Settings

settings = Réglages
settings-playing = Jeu
    .detail = Un bouton, animations, verrou
setting-one_button = Un seul bouton
    .hint = Appuie pour passer. Maintiens pour choisir.
setting-reduced_motion = Moins d'animations
    .hint = Rien ne tourne, et les pions ne volent pas.
setting-grown_up_lock = Verrou adulte
    .hint = Demande un calcul pour corriger ou régler.
settings-sound = Son
    .detail = Enceinte, voix et vitesse
setting-sound_device = Enceinte
    .hint = { $name }.
setting-volume = Volume
    .hint =
        { $offered ->
           *[yes] { $level } sur 10.
            [no] { $value }.
        }
setting-speech_speed = Vitesse de la voix
    .hint =
        { $value ->
            [130] Lente.
            [160] Normale.
            [190] Rapide.
           *[other] { $value }.
        }
setting-natural_voice = Voix naturelle
    .hint = Parle avec la voix enregistrée.
settings-screen = Écran
    .detail = Rotation, tactile et veille
setting-screen_turns = Tourner l'image
    .hint =
        { $value ->
           *[0] Pas tournée.
            [1] Un quart de tour.
            [2] À l'envers.
            [3] Trois quarts de tour.
        }
turn-the-touch = Tourner le tactile
    .hint = Touche quatre étoiles pour l'aligner.
setting-dim_minutes = Mise en veille
    .hint =
        { $value ->
            [0] Jamais.
            [one] Après une minute.
           *[other] Après { $value } minutes.
        }
setting-touch_driver = Pilote tactile
    .hint =
        { $value ->
           *[sdl] Le pilote habituel.
            [mtdev] { $value }, au prochain démarrage.
        }
settings-builder = Pour le bricoleur
    .detail = Broches, boîtier, pilote tactile
our-boxes = Nos boîtes
    .hint = Les éditions pour une nouvelle partie.
our-box = { $edition }
    .hint = On a celle-ci.
setting-button_pin = Broche du bouton
    .hint = GPIO { $value }.
setting-lamp_pin = Broche du voyant
    .hint =
        { $value ->
            [none] Pas de voyant.
           *[other] GPIO { $value }.
        }
which-pin =
    { $lamp ->
        [yes] Quelle broche pour le voyant ?
       *[no] Quelle broche pour le bouton ?
    }
    .hint = Numéros GPIO (BCM), pas les places du connecteur
no-pin = Aucune
setting-serial_port = Boîtier à boutons
    .hint =
        { $value ->
            [auto] Trouvé tout seul.
            [off] Pas utilisé.
           *[other] { $name }.
        }

## A USB stick

usb-stick = Clé USB
    .hint = Branche une clé, puis choisis
stick-back-up = Sauvegarder
    .detail = Copie parties et personnes sur la clé
stick-restore = Restaurer
    .detail = Ajoute les parties et personnes de la clé
stick-report = Rapport de panne
    .detail = Le met sur la clé, sans aucun nom
which-backup = Quelle sauvegarde ?
    .hint = Rien ne sera perdu ici
backup-number = Sauvegarde { $number }
named-backup = Autre sauvegarde
stick-busy = Laisse la clé branchée
    .detail = Un instant…
stick-done = C'est fait
stick-failed = Ça n'a pas marché
pull-the-stick = Tu peux retirer la clé
stick =
    .backed-up = { $path } contient { $contents }.
    .saved = Enregistré sur la clé : { $path }.
    .exported = Enregistré sur la clé : { $path }. { $table } contient toutes les parties.
    .nothing-new = Tout ce qu'elle contient est déjà ici.
    .and-note = { $said } { $note }
    .and-safe = { $said } { pull-the-stick }.
    .no-backup = Il n'y a pas de sauvegarde dans le dossier principal de la clé.
    .missing = Aucune clé USB n'est branchée.
    .other-format = Cette clé n'est ni en FAT ni en exFAT. Essaie une autre clé.
    .unreadable = La clé est illisible. Essaie une autre clé.
    .read-only = Impossible d'écrire sur cette clé. Elle est protégée ou abîmée.
    .full = La clé est pleine.
    .pulled = La clé a été retirée trop tôt. Rebranche-la et réessaie.

## Power

power-off = Éteindre
ask-switch-off = On éteint ?
whether-kept =
    { $unsaved ->
       *[nothing] La partie est gardée pour la prochaine fois
        [game] La partie n'est pas enregistrée. Elle sera perdue si on éteint
        [settings] La partie est gardée, mais un réglage n'est pas enregistré
    }
keep-playing = Continuer
switch-off = Éteindre
switching-off = Arrêt en cours
goodbye = Au revoir !
    .detail = Débranche quand l'écran est noir.
