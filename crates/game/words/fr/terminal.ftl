### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = Nouvelle
key-next = Suivant
key-quit = Quitter
key-pick = Jouer
key-costly = Erreurs
key-choose = Choisir
key-change = Changer
key-play = Jouer
key-new-custom = Créer sur mesure
key-play-or-review = Jouer ou analyser
key-day = Jour
key-month = Mois
key-progress = Progrès
key-topic = Sujet
key-scroll = Défiler
key-edit = Modifier
key-keep = Valider

window-too-small = Il faut une fenêtre de { $needed }, et celle-ci fait { $size }. Agrandissez-la ou réduisez le texte.
notice-dismissible = { $notice } (Esc pour fermer)
screenshot-read = La capture a été lue comme { $size }, en { $colours } couleurs.
screenshot-doubtful = Il reste des doutes : comparez-la à la grille.

number-range = { $least } à { $most }
locale-about = Auto suit la langue du système.
theme-about = Auto garde le fond de votre terminal.
own-colours = Mes couleurs
own-about = Tapez une couleur en #rrggbb. La palette devient alors la vôtre.
own-not-a-colour = Ce n’est pas une couleur : tapez #rrggbb.
own-too-few = Ce terminal a trop peu de couleurs pour une palette.
example-code = Un code
example-moves = Avec coups
example-link = Un lien
example-tatham = Flood (Tatham)
open-how = Vous pouvez aussi les coller directement dans le jeu. La partie en cours est conservée.
share-board-only = Grille seule
share-sent = Envoyé au presse-papiers.
share-how = Si le terminal ne copie pas, maintenez Shift et sélectionnez le texte. Un ami le colle dans le jeu.

records-games = Parties
entry = { $summary } · { $date }
records-no-best = Gagnez sans aide pour en avoir.
records-more-bests = { $count } de plus : voir floodit stats
calendar-marks = ★ compte pour la série   +2 gagné, à 2 du par   × perdu   … en cours
progress-marks = ★ par   ■ gagné   □ avec aide   × perdu

help-picking = Tapez la touche d’une couleur, ou cliquez sur son bouton ou l’une de ses cases. Ou visez-la avec les flèches pour voir ce qu’elle prendrait, puis tapez Enter.
help-chart-marks = Une barre basse est bon signe. Dessous, × marque une erreur, et ! celle qui a laissé filer la victoire.
help-kept-file = Dans un fichier sur cet ordinateur. « floodit stats --export » le transfère vers le navigateur.
help-stray = Et si je tape Nouvelle ou Rejouer par mégarde ?
help-stray-about = Tapez z pour revenir à votre partie. Les parties en cours sont aussi dans Historique.
help-reader = Puis-je jouer avec un lecteur d’écran ?
help-reader-about = « floodit --plain » est le même jeu, ligne par ligne.
help-version = Floodit { $version }

plain-welcome = Tapez le nom ou la touche d’une couleur, ou help.
plain-help =
    Rendez la grille unicolore sans dépasser la limite. Un coup repeint la marée, qui prend alors toutes les zones de cette couleur qu’elle touche.
    Pour jouer, tapez le nom d’une couleur, son début ou sa touche. Plusieurs sur une ligne sont jouées dans l’ordre.
    colours : la touche et le nom de chaque couleur.
    touching : combien de cases prendrait chaque couleur. look 2 : de même pour une couleur.
    board : toutes les lignes. row 3 : une ligne. cell 3 5 : la case ligne 3, colonne 5.
    status, ou une ligne vide : où en est la partie.
    undo : annuler un coup. redo : le rétablir.
    hint : une couleur qui entame une fin optimale. finish : cette fin en entier.
    marks : où sont les cases marquées par le coach.
    review : après la partie, les coups qui n’étaient pas parfaits, et pourquoi. review 7 : le coup 7 seul.
    next, previous : dans une analyse, une autre erreur. Une couleur : ce qu’elle aurait fait. finish 2 : la meilleure fin qui commence par elle. show : le meilleur coup.
    try : rejouer d’ici, chaque coup étant jugé. try 7 : juste avant le coup 7.
    restart : la même grille. new : une autre du même genre.
    daily : le défi du jour. calendar : ceux du mois. calendar 1 : ceux du mois dernier.
    method : les réflexes qui gagnent. learn : les essayer. practice : une partie où chaque coup est jugé.
    drill : un exercice à votre niveau. new classic, new bbc : ces modes.
    new custom 10x8 5 easy corner : une taille ; un nombre de couleurs ; gentle, easy, medium, hard, none ou un nombre de coups ; corner ou centre.
    back : quitter une analyse, ou revenir à la partie quittée.
    open, puis un code, un lien ou le message d’un ami. friend : analyser sa partie.
    share : le code de cette grille. share moves : avec vos coups.
    records : totaux, records et dernières parties. game 2 : rouvrir la deuxième.
    progress : votre prochain réflexe et votre écart au par. practise : des exercices sur ce réflexe.
    language de : changer de langue. language auto : suivre celle du système.
    quit : quitter. Chaque coup est enregistré.
plain-shape =
    { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }, { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }, { $colours ->
        [one] { $colours } couleur
       *[other] { $colours } couleurs
    }.
plain-limit = Limite : { $limit }.
plain-no-limit = Sans limite.
plain-origin = Le départ est ligne { $row }, colonne { $column }.
plain-best = Votre record : { $best }.
plain-aided = Partie avec aide, donc pas de record.
plain-offer = { $offer } : tapez { $command }.
plain-free = La marée est déjà en { LOWER($colour) }. Cela ne coûte rien.
plain-took =
    { $count ->
        [one] { $count } case prise.
       *[other] { $count } cases prises.
    }
plain-after-game = Tapez review, restart ou new.
plain-in-review = L’analyse en est à « { $heading } ». Tapez next, previous, une couleur, try ou back.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = Cette partie a avancé dans un autre terminal.
plain-row = Ligne { $row } : { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $count } { $colour }
    }
plain-row-taken = La ligne { $row } a été prise aux coups { $moves }.
plain-cell = Ligne { $row }, colonne { $column } : { $colour }.
plain-cell-flooded = Ligne { $row }, colonne { $column } : { $colour }, dans la marée.
plain-marked =
    { $count ->
        [1] Ligne { $row }, colonne { $columns }.
       *[other] Ligne { $row }, colonnes { $columns }.
    }
plain-one-colour = La grille est unicolore.
plain-best-in = Record en { $title } : { $best }.
plain-fact = { $label } : { $value }.
plain-game = Partie { $number } : { $title }, { $date }. { $summary }.
plain-calendar = Pour jouer un autre jour, tapez open et son code, comme daily-2026-12-24.

plain-sorry = Désolé. { $cause }
plain-unknown = { $text } n’est ici ni une couleur ni une commande : tapez help.
plain-ambiguous = { $text } peut être { $colours }.
plain-not-a-number = { $text } n’est pas un nombre à partir de 1.
plain-limits = La limite est gentle, easy, medium, hard, none ou un nombre de coups.
plain-languages = Après language, tapez { $languages }.
plain-over = La partie est finie : tapez review, restart ou new.
plain-no-undo = Aucun coup à annuler.
plain-no-redo = Aucun coup à rétablir.
plain-no-way-back = Aucune partie à reprendre.
plain-no-review = L’analyse vient après la fin de la partie.
plain-no-costly = Aucune erreur dans cette direction.
plain-no-finish = Aucune fin de ce genre à donner ici.
plain-no-marks = Rien n’est marqué.
plain-no-offer = Ce n’est pas proposé ici.
plain-no-weakness = Le coach n’a encore rien trouvé à travailler.
plain-last-move = Le dernier coup était le numéro { $number }.
plain-last-row = La dernière ligne est la { $number }.
plain-last-column = La dernière colonne est la { $number }.
