### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = De petits problèmes formateurs, en dix niveaux
drill-invite = Apprendre en s’exerçant
drill-title = Exercice, niveau { $level }
drill-title-mirrored = Tiré d’une partie
drill-title-practice = Exercice ciblé
drill-level = Niveau { $level }
drill-standing = Niveau { $level }, étape { $steps } sur { $all }
drill-next = Exercice suivant

drill-task =
    { $limit ->
        [one] Inondez la grille en { $limit } coup.
       *[other] Inondez la grille en { $limit } coups.
    }
drill-lesson-idle = Ne jouez que des couleurs qui touchent la marée.
drill-lesson-clear = Si tout le reste d’une couleur touche la marée, jouez-la.
drill-lesson-far = Visez la case qui demande le plus de coups.
drill-lesson-nearer = Jouez la couleur qui mène vers le gros de la grille.
drill-lesson-opens = Jouez la couleur qui fait toucher le plus de nouvelles cases.
drill-own = Vous aviez perdu un coup ici. La grille est en miroir.
drill-returned = Vous aviez raté celui-ci.

drill-clean = Sans faute
drill-finished = Terminé
drill-up = Niveau { $level } atteint !
drill-down = Retour au niveau { $level }.
drill-to-go = Encore { $more } pour le niveau { $level }.
drill-easier = Celui-ci est sous votre niveau : il ne fait pas monter.
drill-top = Vous êtes au dernier niveau.
drill-missed = Pas de sans-faute au premier essai : il reviendra dans quelques jours.
drill-counted = Seul le premier essai du jour compte.

progress-heading = Écart au par
progress-empty = Finissez une partie sans aide pour voir votre écart au par.
progress-typical =
    { $over ->
        [0] En général, vous êtes dans le par.
        [one] En général, vous êtes à { $over } coup du par.
       *[other] En général, vous êtes à { $over } coups du par.
    }
progress-trend =
    { $over ->
        [0] Ces temps-ci, vous êtes dans le par. Avant, à { $before } du par.
        [one] Ces temps-ci, vous êtes à { $over } coup du par. Avant, à { $before }.
       *[other] Ces temps-ci, vous êtes à { $over } coups du par. Avant, à { $before }.
    }
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game } : dans le par
       *[other] { $game } : { $over } au-dessus du par
    }
progress-lost = { $game } : perdu, au moins { $over } au-dessus du par
progress-idle = Votre erreur principale : jouer une couleur qui ne prend rien.
progress-clear = Votre erreur principale : laisser une couleur que vous pouviez éliminer.
progress-far = Votre erreur principale : ne pas viser la case la plus lointaine.
progress-nearer = Votre erreur principale : manquer la couleur qui rapproche le plus de cases.
progress-opens = Votre erreur principale : manquer la couleur qui fait toucher plus de nouvelles cases.
progress-share =
    { $all ->
        [one] C’était votre seule erreur.
       *[other] Cela fait { $moves } de vos { $all } erreurs.
    }
progress-practise = S’exercer sur ce point
