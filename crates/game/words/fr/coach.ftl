### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Calcul en cours…

reason-idle = { $rival } ne prend aucune case ici, mais { $colour } en prend { $count }.
reason-clear =
    { $count ->
        [one] { $colour } prend sa dernière case : vous n’en aurez plus besoin.
       *[other] { $colour } prend ses { $count } dernières cases : vous n’en aurez plus besoin.
    }
reason-far =
    { $other ->
        [one] La case la plus lointaine est à { $other } coup. { $colour } la met à { $count } ; { $rival } ne la rapproche pas.
       *[other] La case la plus lointaine est à { $other } coups. { $colour } la met à { $count } ; { $rival } ne la rapproche pas.
    }
reason-nearer =
    { $count ->
        [one] { $colour } rapproche { $count } case de la marée d’un coup ; { $rival }, seulement { $other }.
       *[other] { $colour } rapproche { $count } cases de la marée d’un coup ; { $rival }, seulement { $other }.
    }
reason-opens =
    { $count ->
        [one] Après { $colour }, { $count } nouvelle case touche la marée
       *[other] Après { $colour }, { $count } nouvelles cases touchent la marée
    } ; après { $rival }, { $other ->
        [0] aucune
       *[other] seulement { $other }
    }.
reason-none = Aucune règle simple ne dit pourquoi { $colour } vaut mieux. Regardez les deux fins.

marks-taken =
    { $count ->
        [0] Rien n’est marqué.
        [one] Marquée : la case que prend { $colour }.
       *[other] Marquées : les { $count } cases que prend { $colour }.
    }
marks-far = Marqués : la case la plus lointaine, ligne { $row }, colonne { $column }, et le chemin qui y mène : { $route }.
marks-nearer =
    { $count ->
        [one] Marquée : la case que rapproche { $colour }.
       *[other] Marquées : les { $count } cases que rapproche { $colour }.
    }
marks-opens =
    { $count ->
        [one] Marquée : la case qui viendrait toucher la marée.
       *[other] Marquées : les { $count } cases qui viendraient toucher la marée.
    }

preview-own = La marée est déjà en { LOWER($colour) }.
preview-takes =
    { $count ->
        [0] { $colour } ne prend aucune case.
        [one] { $colour } prend { $count } case.
       *[other] { $colour } prend { $count } cases.
    }
preview-perfect =
    { $left ->
        [0] C’est parfait, et la grille est finie.
        [one] C’est parfait, et il reste { $left } coup à jouer : { $total } en tout.
       *[other] C’est parfait, et il reste { $left } coups à jouer : { $total } en tout.
    }
preview-costly = Cela coûte un coup, et il en reste { $left } à jouer : { $total } en tout.
preview-unproved = Coups à jouer ensuite : { $left }, soit { $total } en tout.

offer-watch = Voir { $colour }
offer-undo = Annuler ce coup
offer-rewind = Rejouer le coup { $number }

hint-finish =
    { $moves ->
        [one] { $colour } termine en { $moves } coup
       *[other] { $colour } termine en { $moves } coups
    }
hint-finish-unproved =
    { $moves ->
        [one] { $colour } termine en { $moves } coup au plus
       *[other] { $colour } termine en { $moves } coups au plus
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, sans marge.
       *[other] { $finish }, avec { $spare } de marge.
    }
hint-past-limit = { $finish }, soit { $past } de trop.
hint-unproved = Non prouvé : il y a peut-être plus court.
win-gone = Victoire impossible.

verdict-perfect = Le coup { $number } était parfait.
verdict-too-late = Le coup { $number } était parfait, mais c’était déjà perdu.
verdict-costly = { $colour } a coûté un coup.
verdict-slip = { $colour } a laissé filer la victoire.
verdict-unproved = Le coup { $number } est trop dur à juger.

watch-shortest =
    { $moves ->
        [one] Une fin optimale : { $moves } coup
       *[other] Une fin optimale : { $moves } coups
    }
watch-starting =
    { $moves ->
        [one] La meilleure fin qui commence par { $colour } : { $moves } coup
       *[other] La meilleure fin qui commence par { $colour } : { $moves } coups
    }
watch-unproved =
    { $moves ->
        [one] La meilleure fin trouvée : { $moves } coup
       *[other] La meilleure fin trouvée : { $moves } coups
    }

review-over-par-range = { $least }–{ $most } au-dessus du par
review-over-par-at-most = Au pire, par +{ $most }
review-all-perfect = Que des coups parfaits.
review-costly =
    { $moves ->
        [one] Vous avez fait { $moves } erreur.
       *[other] Vous avez fait { $moves } erreurs.
    }
review-unproved =
    { $moves ->
        [one] { $moves } coup non prouvé.
       *[other] { $moves } coups non prouvés.
    }
review-slip = La victoire a filé au coup { $number }.
review-move = Coup { $number } : { $colour }
review-end = Fin
review-move-unproved = Non prouvé : cette position est trop dure à juger.
review-move-perfect = Parfait.
review-move-only = Parfait, et le seul coup parfait.
review-move-as-good = Parfait. { $colours } valait autant.
review-move-costly = Un coup de perdu. { $colours } était parfait.
review-move-slip = La victoire a filé ici. { $colours } était parfait.
review-end-short = Coups manquants : { $left }.

kind-clear = Éliminez une couleur
tip-clear = Quand toutes les cases restantes d’une couleur touchent la marée, jouez-la. Il faudra la jouer de toute façon : cela ne coûte donc jamais de coup.
kind-far = Visez la case la plus lointaine
tip-far = Repérez la case qui demande le plus de coups, souvent dans le coin opposé, et jouez les couleurs du plus court chemin vers elle. Les cases proches tombent en route.
kind-nearer = Rapprochez plus de cases
tip-nearer = Voyez au-delà de la prise immédiate. Une longue zone qui s’enfonce dans la grille rapproche d’un coup tout ce qui est derrière.
kind-opens = Touchez plus de cases
tip-opens = Préférez la couleur qui fait toucher à la marée le plus de nouvelles cases. Ce sont elles que le coup suivant peut prendre.
kind-idle = Ne jouez pas à vide
tip-idle = Une couleur qui ne touche pas la marée ne prend rien, mais coûte un coup.
kind-border = Regardez le bord
tip-border = Si rien d’autre ne ressort, jouez la couleur qui borde le plus la marée.
