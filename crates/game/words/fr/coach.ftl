### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Calcul en cours…

reason-idle = { $rival } ne prend aucune case ici, mais { $colour } en prend { $count }.
reason-clear =
    { $count ->
        [one] { $colour } prend sa dernière case : vous n’en aurez plus besoin.
       *[other] { $colour } prend ses { $count } dernières cases : vous n’en aurez plus besoin.
    }
reason-setup =
    { $count ->
        [one] D’abord { $colour }, puis { $next } s’élimine en un coup.
       *[other] D’abord { $colour }, puis { $next } s’éliminent en un coup chacun.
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
reason-pair = { $colour } puis { $next } touchent { $count } nouvelles cases ; { $rival } et toute suite, seulement { $other }.
reason-none = Aucune règle simple ne l’explique. Comparez les fins après { $colour } et après { $rival }.

marks-taken =
    { $count ->
        [0] Rien n’est marqué.
        [one] Marquée : la case que prend { $colour }.
       *[other] Marquées : les { $count } cases que prend { $colour }.
    }
marks-setup = Marquées : les cases que l’on peut ensuite éliminer.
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
preview-touches =
    { $count ->
        [one] { $colour } prend { $count } case et en touche { $touched } de plus.
       *[other] { $colour } prend { $count } cases et en touche { $touched } de plus.
    }
preview-perfect = C’est parfait : { $total } en tout.
preview-costly = Cela coûte un coup : { $total } en tout.
preview-unproved = Coups en tout ainsi : { $total }.

offer-watch = Voir { $colour }
offer-reveal = Montrez-moi
offer-rewind = Rejouer le coup { $number }
offer-try = Essayer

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
practice-start = Chaque coup est jugé. Une coche marque une couleur à éliminer. Maintenez ou pointez une couleur pour voir son effet.
practice-again = Rejouez le coup { $number } : cherchez la meilleure couleur.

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
review-move-costly = Un coup de perdu.
review-move-slip = La victoire a filé ici.
review-better = { $colours } était parfait.
review-find = Quelle couleur valait mieux ? Choisissez-en une.
review-end-short = Coups manquants : { $left }.

habit-clear = Éliminez une couleur
tip-clear = Quand toutes les cases restantes d’une couleur touchent la marée, jouez-la. Il faudra la jouer de toute façon : cela ne coûte donc jamais de coup.
rule-clear = Éliminez une couleur si toutes ses cases touchent la marée. Sinon, prenez le plus de cases.
habit-opens = Touchez le plus de cases
tip-opens = Sans couleur à éliminer, jouez celle qui fait toucher le plus de nouvelles cases, pas celle qui en prend le plus. Ce sont elles que le coup suivant peut prendre.
rule-opens = Éliminez une couleur si possible. Sinon, touchez le plus de nouvelles cases.
habit-ahead = Voyez deux coups plus loin
tip-ahead = Cherchez d’abord un coup après lequel des couleurs s’éliminent. Sinon, trouvez les deux coups qui touchent le plus de nouvelles cases.
rule-ahead = Éliminez une couleur si possible. Sinon, jouez le coup après lequel on en élimine le plus. À égalité, touchez le plus de nouvelles cases en deux coups.
habit-far = Visez la case la plus loin
tip-far = Avant de compter les cases, trouvez celle qui demande le plus de coups, souvent dans le coin opposé, et rapprochez-la. Les cases proches viennent en chemin.
rule-far = Éliminez une couleur, ou jouez le coup après lequel on en élimine le plus. À égalité, rapprochez la case la plus loin, puis touchez le plus de nouvelles cases en deux coups.
kind-idle = Ne jouez pas à vide
tip-idle = Une couleur qui ne touche pas la marée ne prend rien, mais coûte un coup.
kind-border = Regardez le bord
tip-border = Si rien d’autre ne ressort, jouez la couleur qui borde le plus la marée.
method-in-short = Pour gagner neuf fois sur dix : éliminez une couleur dès que possible, sinon touchez le plus de nouvelles cases.
method-learn = Voir la méthode
