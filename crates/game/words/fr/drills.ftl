### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = De petits problèmes formateurs, en dix niveaux
drill-title = Exercice, niveau { $level }
drill-title-mirrored = Tiré d’une partie
drill-level = Niveau { $level }
drill-standing = Niveau { $level }, étape { $steps } sur { $all }
drill-next = Exercice suivant

drill-task =
    { $limit ->
        [one] Inondez la grille en { $limit } coup.
       *[other] Inondez la grille en { $limit } coups.
    }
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
drill-uncounted = Cet exercice ne change pas le niveau.

progress-heading = Écart au par
progress-wins = Victoires récentes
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
progress-practise = S’exercer sur ce point
habit-next = Votre prochain réflexe : { $habit }.
habit-worth =
    { $moves ->
        [one] Il vaut environ { $moves } coup par partie.
       *[other] Il vaut environ { $moves } coups par partie.
    }
habit-worth-little = Il vaut environ un coup en { $games } parties.
habit-waiting = Examen de vos dernières parties…
habit-too-soon = Encore quelques parties, et votre prochain réflexe apparaîtra ici.
habit-none = Aucun réflexe ne vous ferait nettement gagner des coups. L’analyse montre le reste.
