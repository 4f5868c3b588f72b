### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

modes = Modes
records = Historique
settings = Réglages
help = Aide
mode-is = Mode : { $title }
page-description = Inondez la grille d’une seule couleur, puis voyez où vous avez perdu un coup.
more = Plus
game = Partie
colours = Couleurs

moves = Coups
flooded = Inondé
par = Par
best = Record
score = Score
time = Temps
streak = Série
limit = Limite
percent = { $percent } %

undo = Annuler
redo = Rétablir
hint = Indice
restart = Rejouer
retry = Réessayer
new-game = Nouvelle partie
review = Analyse
share = Partager
back = Retour
previous = Précédent
next = Suivant
previous-costly = Erreur précédente
next-costly = Erreur suivante
watch = Voir
pause = Pause
play = Lancer
try-from-here = Essayer d’ici
take-back = Reprendre la partie
back-to-game = Retour à votre partie
reload = Recharger
close = Fermer
cancel = Annuler
dismiss = Ignorer
zoom-in = Agrandir
zoom-out = Réduire

game-left = Une partie est restée en cours.
aided = Avec aide
aided-about = Avec aide, pas de record
new-best = Record battu
friend = Ami
picture-label = Comment la grille a été inondée : plus une case a été prise tard, plus elle est claire
touch-explained = Jouez une couleur avec les boutons ci-dessous.
touch-enable = Jouer sur les cases
badge-hint = L’indice
badge-clears = Peut être éliminée
badge-perfect = Parfait ici
badge-costly = Coûte un coup

coach-failed = Le coach n’a pas pu démarrer. Vérifiez la connexion et réessayez.
page-incomplete = Le jeu n’est pas entièrement chargé. Vérifiez la connexion.

chart-label = Coup analysé
chart-caption = Meilleur total encore possible
chart-limit = Limite { $limit }
chart-par = Par { $par }

board-label =
    Grille de { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } sur { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }
cell-flooded = dans la marée
cell-origin = départ
bbc-legend = Touches : 1 rouge, 2 vert, 3 jaune, 4 bleu, 5 magenta, 6 cyan

custom-size = Taille
custom-small = Petite
custom-width = Largeur
custom-height = Hauteur
custom-ranges = Côtés de 2 à 64, et de 2 à 16 couleurs.
custom-origin = Départ
custom-corner = Le coin
custom-centre = Le centre
custom-limit = Limite
limit-gentle = Détente
limit-easy = Facile
limit-medium = Moyen
limit-hard = Difficile
limit-moves = Un nombre
limit-none = Aucune
limit-gentle-about = Prendre toujours le plus de cases suffit en général.
limit-easy-about = Cinq coups de plus que la plus courte solution trouvée.
limit-medium-about = Deux coups de plus que la plus courte solution trouvée.
limit-hard-about = Autant de coups que la plus courte solution trouvée.
limit-moves-about = Autant de coups que vous voulez.
limit-none-about = Jouez jusqu’à une grille unicolore, sans score.
custom-moves = Coups permis
deal = Créer

calendar = Défis passés
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-about = Choisissez un jour à jouer ou à revoir. Chaque victoire montre son écart au par, et les jours pleins comptent pour la série.

open = Ouvrir
open-board = Ouvrir une grille
open-field = Un code, un lien, le message d’un ami, un identifiant de Flood de Simon Tatham ou les lignes d’une grille
open-picture = Depuis une capture…
share-board = Partager la grille
share-moves = Inclure mes coups
share-loopback = Cette page tourne sur votre ordinateur : vous partagez donc un code. « Ouvrir une grille » l’accepte dans tout Floodit.
share-picture = Partager l’image
share-send = Envoyer…
share-copy = Copier
share-copied = Copié dans le presse-papiers.
share-not-copied = Le navigateur a refusé de copier. Le texte est sélectionné : copiez-le.

records-played = Jouées
records-won = Gagnées
records-longest-streak = Meilleure série
records-empty = Finissez une partie : elle apparaîtra ici, prête à analyser.
records-bests = Records
records-habits = Occasions saisies récemment
records-bar-key = Une barre par partie, la dernière à droite. Rayée : perdue. Pâle : avec aide.
records-unfinished = Parties en cours
records-past = Parties passées
records-more = Voir plus
records-export = Exporter
records-import = Importer
records-moving = Pour transférer votre historique entre navigateurs et terminal. Importer ajoute des parties et garde les réglages choisis ici.
records-erased = Un navigateur peut effacer votre historique : Safari le fait après sept jours d’usage sans visite ici, et une app installée sur iPhone part de zéro. Exporter en garde une copie.
records-unreadable-file = Ce fichier est illisible.

setting-language = Langue
setting-theme = Thème
setting-palette = Palette
setting-symbols = Symboles des cases
setting-outline = Départ et contour
setting-show-par = Afficher le par en jeu
setting-touch-cells = Toucher une case joue sa couleur
choice-auto = Auto
choice-on = Oui
choice-off = Non
theme-light = Clair
theme-dark = Sombre
palette-default = Standard
palette-soft = Douce
palette-bbc = BBC
palette-own = Perso
palette-reset = Rétablir les couleurs
palette-colour = Couleur { $number }
setting-palette-about = Standard convient à toute vision des couleurs. Auto l’utilise sauf en BBC Micro et sur une grille qui a ses couleurs.
setting-symbols-about = Chaque case affiche sa touche. Auto le fait au-delà de huit couleurs.
setting-outline-about = Marque le départ de la marée et son bord. Auto le fait sauf en BBC Micro.

help-rules = Comment jouer
help-method = Méthode
help-goal = Rendez toute la grille unicolore avant d’épuiser vos coups.
help-flood = La marée part de la case marquée. Jouez une couleur : la marée l’adopte et prend toutes les zones de cette couleur qui la bordent. Rejouer sa couleur actuelle ne coûte rien.
help-picture = Une petite grille où la marée passe du bleu au jaune puis au rouge, et grandit à chaque fois
help-score = Une victoire vaut un point, plus un par coup restant.
help-par = Le minimum de coups pour finir la grille. S’il n’est pas prouvé, vous voyez une fourchette.
help-streak = Les jours consécutifs où vous avez gagné le défi du jour depuis son premier coup. Tout essai commencé le jour même compte : vous pouvez réessayer.
help-coach = Le coach
help-hint = Donne une couleur qui entame une fin optimale, et dit pourquoi.
help-review = Après la partie, chaque coup est soit parfait, soit une erreur qui coûte un coup. Cherchez la meilleure couleur et voyez pourquoi, ou réessayez de là.
help-practice = Une partie où chaque coup est jugé et où une coche marque la couleur à éliminer. « Essayer d’ici » en lance une aussi.
help-drills = De petites grilles à finir pile dans le par, où chaque coup est jugé aussitôt. Les sans-faute font monter de niveau, et certaines grilles viennent de vos propres erreurs.
help-chart = Graphique
help-chart-about = Le meilleur total encore possible après chaque coup. La victoire a filé là où il dépasse la limite.
help-aided = Annuler, prendre un indice ou jouer une grille que le coach a montrée, c’est jouer avec aide. La partie compte, mais sans record.
help-questions = Questions
help-winnable = Peut-on toujours gagner ?
help-winnable-about = Sur une nouvelle grille, oui : le solveur la vérifie d’abord. Si la grille d’un code est ingagnable, le jeu le dit.
help-kept = Où est gardé mon historique ?
help-kept-browser = Dans ce navigateur, sur cet appareil, et nulle part ailleurs. Exporter, dans Historique, en fait une copie.
help-keys = Touches
help-keys-more-colours = Autres couleurs
help-keys-step = Coup précédent ou suivant
help-keys-costly = Erreur précédente ou suivante
help-about = À propos
help-bbc = Le mode BBC Micro est le Floodit de David Payne, avec son écran et les grilles mêmes qu’il tirait.
help-tatham = Ce jeu figure sous le nom de Flood dans la collection de Simon Tatham, dont les identifiants s’ouvrent ici.
help-hardness = Trouver le par est NP-difficile dès trois couleurs (Clifford, Jalsenius, Montanaro et Sach, 2012) : sur une grande grille, le coach peut donner une fourchette.
help-licence = Floodit est un logiciel libre, sous licence MIT ou Apache 2.0. Il fonctionne hors ligne et n’envoie rien nulle part.
