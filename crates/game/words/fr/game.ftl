### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = la marée (to flood = inonder); move = coup; par = par; perfect = parfait;
# costly move = erreur; aided = avec aide; Daily = défi du jour; drill = exercice; streak = série;
# review = analyse; hint = indice; cell = case; board = grille; finish = fin;
# Records = Historique; a best = record; coach = coach. The player is “vous”.
# A colour stands as a proper name (“Rouge prend 3 cases”), so that no article has to elide.
# A no-break space (U+00A0) goes before : ; ! ? and %, and inside guillemets.

colour-red = Rouge
colour-green = Vert
colour-yellow = Jaune
colour-blue = Bleu
colour-magenta = Magenta
colour-cyan = Cyan
colour-black = Noir
colour-grey = Gris
colour-orange = Orange
colour-white = Blanc
colour-brown = Marron
colour-pink = Rose
colour-navy = Marine
colour-teal = Pétrole
colour-lilac = Lilas
colour-lime = Anis
colour-purple = Violet
colour-beige = Beige
colour-peach = Pêche
colour-dark-red = Rouge-foncé
colour-light-red = Rouge-clair
colour-dark-green = Vert-foncé
colour-light-green = Vert-clair
colour-dark-yellow = Jaune-foncé
colour-light-yellow = Jaune-clair
colour-dark-blue = Bleu-foncé
colour-light-blue = Bleu-clair
colour-dark-grey = Gris-foncé
colour-light-grey = Gris-clair
colour-dark-orange = Orange-foncé
colour-light-orange = Orange-clair
colour-dark-brown = Marron-foncé
colour-light-brown = Marron-clair
colour-dark-pink = Rose-foncé
colour-light-pink = Rose-clair
colour-dark-purple = Violet-foncé
colour-light-purple = Violet-clair
colours-alike = Les couleurs { $first } et { $second } se distinguent mal.
with-symbol = { $name } ({ $symbol })

count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
count-of = { $count } sur { $all }
list-or = { $rest } ou { $last }
list-separator = { ", " }
sentence-separator = { " " }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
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
    } { $year }

mode-classic = Classique
mode-classic-about = 14×14, six couleurs, 25 coups
mode-daily = Défi du jour
mode-daily-about = La même grille pour tous, changée à minuit
mode-practice = Entraînement
mode-practice-about = Classique, avec le coach à chaque coup
mode-drill = Exercices
mode-bbc = BBC Micro
mode-bbc-about = 15×15, comme dans l’original de David Payne
mode-custom = Sur mesure
mode-custom-about = Taille, couleurs et limite au choix
mode-pasted = Grille collée
mode-streak = Série { $streak }
mode-unfinished = Partie en cours
title-daily = Défi du { $date }
title-practice = Entraînement : { $title }
title-shape = { $mode } { $size }, { $colours } couleurs
title-centred = { $mode } { $size }, { $colours } couleurs, depuis le centre

goal-corner = Jouez des couleurs pour inonder depuis le coin en haut à gauche.
goal-marked = Jouez des couleurs pour inonder depuis la case marquée.
goal-limit =
    { $limit ->
        [one] Rendez la grille unicolore en { $limit } coup.
       *[other] Rendez la grille unicolore en { $limit } coups au plus.
    }
goal-no-limit = Rendez la grille unicolore.
unwinnable =
    { $limit ->
        [one] Impossible de gagner cette grille en { $limit } coup : le par est de { $par }.
       *[other] Impossible de gagner cette grille en { $limit } coups : le par est de { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] Aucune solution connue en { $limit } coup pour cette grille : le par est de { $par }.
       *[other] Aucune solution connue en { $limit } coups pour cette grille : le par est de { $par }.
    }
doomed =
    { $moves ->
        [one] Impossible de gagner : il reste { $colours } couleurs et seulement { $moves } coup.
       *[other] Impossible de gagner : il reste { $colours } couleurs et seulement { $moves } coups.
    }
waiting-deal = Tirage d’une grille…
waiting-hint = Réflexion…
waiting-review = Analyse de la partie…

result-won = Gagné !
result-lost = Coups épuisés
result-over-par =
    { $over ->
        [0] Pile dans le par
       *[other] { $over } au-dessus du par
    }
result-short =
    { $moves ->
        [one] Raté de { $moves } coup
       *[other] Raté de { $moves } coups
    }
result-about-short = Raté de { $moves } coups
result-won-detail =
    { $moves ->
        [one] Vous avez gagné en { $moves } coup.
       *[other] Vous avez gagné en { $moves } coups.
    }
result-lost-detail = Coups épuisés, grille inondée à { $percent } %.
result-conceded-detail = Après le coup { $moves }, gagner était impossible.
result-par = Le par est de { $par }.
picture-key = Les cases claires ont été prises plus tard.
picture-key-costly = Plus clair, plus tard. En rouge, les erreurs.
result-with-par = { $result }, par { $par }

announce-start = { $title }. La marée est en { LOWER($colour) }. Aucun coup joué.
announce-move = { $colour }. Coup { $moves }. Inondé à { $percent } %.
announce-move-of = { $colour }. Coup { $moves } sur { $limit }. Inondé à { $percent } %.
announce-won =
    { $moves ->
        [one] Gagné ! { $moves } coup.
       *[other] Gagné ! { $moves } coups.
    }
announce-lost = Coups épuisés. Inondé à { $percent } %.
announce-lead = { $lead }.
announce-clears = { $colour } peut être éliminé.

daily-offer =
    { $streak ->
        [0] Jouer le défi du jour
       *[other] Jouer le défi du jour · Série { $streak }
    }
daily-offer-yesterday = Finir le défi d’hier pour la série
daily-next = Le prochain défi arrive à minuit.
daily-next-hours =
    { $hours ->
        [one] Prochain défi dans { $hours } heure.
       *[other] Prochain défi dans { $hours } heures.
    }
daily-next-minutes =
    { $minutes ->
        [one] Prochain défi dans { $minutes } minute.
       *[other] Prochain défi dans { $minutes } minutes.
    }
daily-retry = Réessayez : gagner aujourd’hui compte encore pour la série.
daily-still-counts = Vous l’avez commencé le jour même : gagner compte encore pour la série.
daily-later-try = Nouvel essai. Gagner compte encore pour la série.
daily-not-from-start = Entraînement. Seule une victoire depuis le premier coup compte pour la série.
daily-not-today = Ce n’est pas le défi d’aujourd’hui : il ne compte pas pour la série.
daily-result-stands = Votre premier résultat reste : { $result }.
calendar-month =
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
    } { $year }
calendar-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
calendar-first-weekday = 1
calendar-day = { $date } : { $news }
calendar-playing = En cours
calendar-still-counts = En cours, et gagner compte encore pour la série
calendar-won-later = Gagné à un autre essai

challenge-beat = Battez { $moves }
challenge-match = Égalez { $moves }
challenge-win = À vous de gagner
challenge-they-won =
    { $moves ->
        [one] Votre ami a gagné cette grille en { $moves } coup.
       *[other] Votre ami a gagné cette grille en { $moves } coups.
    }
challenge-they-lost = Votre ami a perdu sur cette grille.
challenge-ahead = Vous battez votre ami.
challenge-level = Égalité avec votre ami.
challenge-behind = Votre ami a fait mieux.
challenge-lost = Perdu
challenge-both = Vous : { $mine }. Votre ami : { $theirs }.
challenge-see = Voir ses coups
challenge-warning = Voir ses coups compte comme une aide.

share-won =
    { $moves ->
        [one] Gagné en { $moves } coup
       *[other] Gagné en { $moves } coups
    }
share-lost =
    { $moves ->
        [one] Perdu après { $moves } coup
       *[other] Perdu après { $moves } coups
    }
share-noted = { $result } ({ $notes })
share-aided = avec aide
share-later-try = nouvel essai

summary-won = Gagné en { $moves }
summary-lost = Perdu
summary-playing =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
best-over-par =
    { $over ->
        [0] Par
       *[other] Par +{ $over }
    }

notice-cannot-save = Floodit ne peut pas enregistrer ici : { $cause }.
notice-set-aside = Le document enregistré est illisible : { $cause }. Il est mis de côté sous { $place }.
notice-newer = Le document enregistré vient d’une version plus récente de Floodit. Il reste intact, donc rien ne sera enregistré.
notice-imported =
    { $games ->
        [0] Importé. Aucune nouvelle partie terminée.
        [one] { $games } partie terminée importée.
       *[other] { $games } parties terminées importées.
    }
document-foreign = ce n’est pas un document Floodit
document-damaged = il est endommagé ({ $detail })
document-newer = il vient d’une version plus récente de Floodit
error-import = Impossible d’importer ce fichier : { $cause }.
error-not-imported = Rien n’a été importé.
error-no-such-game = Cette partie n’est plus là.
error-shape = Une grille a de 2 à 64 cases de côté et de 2 à 16 couleurs.
error-limit = La limite va de 1 à 99 999 coups.
error-too-few-moves =
    { $limit ->
        [one] Aucune grille gagnable en { $limit } coup n’a été trouvée : la plus courte solution vue en demande { $shortest }.
       *[other] Aucune grille gagnable en { $limit } coups n’a été trouvée : la plus courte solution vue en demande { $shortest }.
    }

read-skipped = { $text } a été ignoré : cela ne fait pas partie de la grille.
read-guessed = Le texte se lit de deux façons. Il a été lu comme { $size }.
read-odd-cells = { $text } a été lu comme des cases, peut-être à tort.
read-both-cases = { $first } et { $second } ont été lus comme une seule couleur. Si elles diffèrent, il faut une autre lettre pour l’une.
read-past-limit = Cette partie a dépassé sa limite de { $limit } : elle s’ouvre sans limite.
read-no-board = Ce n’est ni un code comme classic-7, ni un lien, ni un identifiant Tatham, ni une grille.
read-several-boards = Le texte contient plusieurs grilles : collez-en une. Si c’en est une seule, espacez ses cases.
read-ragged =
    { $cells ->
        [one] La ligne { $line } a { $cells } case, mais les précédentes en ont { $expected }.
       *[other] La ligne { $line } a { $cells } cases, mais les précédentes en ont { $expected }.
    }
read-bad-code = Ce code n’ouvre aucune partie : { $detail }.
read-tatham-seed = C’est une graine aléatoire. Dans Flood de Simon Tatham, copiez plutôt l’identifiant sous « Specific… ».
read-unreadable = Impossible d’y lire une grille : { $detail }.
