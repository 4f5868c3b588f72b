### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Sigo pensando…

reason-idle = El { LOWER($rival) } no toma casillas aquí, y el { LOWER($colour) } toma { $count }.
reason-clear =
    { $count ->
        [one] El { LOWER($colour) } toma su última casilla, así que ya no te hará falta.
       *[other] El { LOWER($colour) } toma sus últimas { $count } casillas, así que ya no te hará falta.
    }
reason-far =
    { $other ->
        [one] La casilla más lejana está a { $other } jugada. El { LOWER($colour) } la deja a { $count }; el { LOWER($rival) } no la acerca.
       *[other] La casilla más lejana está a { $other } jugadas. El { LOWER($colour) } la deja a { $count }; el { LOWER($rival) } no la acerca.
    }
reason-nearer =
    { $count ->
        [one] El { LOWER($colour) } deja { $count } casilla una jugada más cerca de la marea; el { LOWER($rival) }, solo { $other }.
       *[other] El { LOWER($colour) } deja { $count } casillas una jugada más cerca de la marea; el { LOWER($rival) }, solo { $other }.
    }
reason-opens =
    { $count ->
        [one] Con el { LOWER($colour) }, { $count } casilla nueva toca la marea
       *[other] Con el { LOWER($colour) }, { $count } casillas nuevas tocan la marea
    }; con el { LOWER($rival) }, { $other ->
        [0] ninguna
       *[other] solo { $other }
    }.
reason-none = Ninguna regla simple explica por qué el { LOWER($colour) } es mejor. Mira los dos finales.

marks-taken =
    { $count ->
        [0] No hay nada marcado.
        [one] Se marca la casilla que toma el { LOWER($colour) }.
       *[other] Se marcan las { $count } casillas que toma el { LOWER($colour) }.
    }
marks-far = Se marcan la casilla más lejana, en la fila { $row }, columna { $column }, y la ruta hasta ella: { $route }.
marks-nearer =
    { $count ->
        [one] Se marca la casilla que acerca el { LOWER($colour) }.
       *[other] Se marcan las { $count } casillas que acerca el { LOWER($colour) }.
    }
marks-opens =
    { $count ->
        [one] Se marca la casilla que pasaría a tocar la marea.
       *[other] Se marcan las { $count } casillas que pasarían a tocar la marea.
    }

preview-own = La marea ya es de color { LOWER($colour) }.
preview-takes =
    { $count ->
        [0] El { LOWER($colour) } no toma casillas.
        [one] El { LOWER($colour) } toma { $count } casilla.
       *[other] El { LOWER($colour) } toma { $count } casillas.
    }
preview-perfect =
    { $left ->
        [0] Es perfecto y completa el tablero.
        [one] Es perfecto y deja { $left } jugada por hacer: { $total } en total.
       *[other] Es perfecto y deja { $left } jugadas por hacer: { $total } en total.
    }
preview-costly = Cuesta una jugada y deja { $left } por hacer: { $total } en total.
preview-unproved = Jugadas que faltarían: { $left }, o { $total } en total.

offer-watch = Ver { LOWER($colour) }
offer-undo = Deshacer jugada
offer-rewind = Repetir jugada { $number }

hint-finish =
    { $moves ->
        [one] El { LOWER($colour) } termina en { $moves } jugada
       *[other] El { LOWER($colour) } termina en { $moves } jugadas
    }
hint-finish-unproved =
    { $moves ->
        [one] El { LOWER($colour) } termina en { $moves } jugada como mucho
       *[other] El { LOWER($colour) } termina en { $moves } jugadas como mucho
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, sin margen.
       *[other] { $finish }, con { $spare } de margen.
    }
hint-past-limit = { $finish }, { $past } más que el límite.
hint-unproved = Sin demostrar: puede haber algo más corto.
win-gone = Ya no puedes ganar.

verdict-perfect = La jugada { $number } fue perfecta.
verdict-too-late = La jugada { $number } fue perfecta, pero ya no podías ganar.
verdict-costly = El { LOWER($colour) } costó una jugada.
verdict-slip = El { LOWER($colour) } dejó escapar la victoria.
verdict-unproved = La jugada { $number } es demasiado difícil de juzgar.

watch-shortest =
    { $moves ->
        [one] Un final óptimo: { $moves } jugada
       *[other] Un final óptimo: { $moves } jugadas
    }
watch-starting =
    { $moves ->
        [one] El mejor final que empieza con { LOWER($colour) }: { $moves } jugada
       *[other] El mejor final que empieza con { LOWER($colour) }: { $moves } jugadas
    }
watch-unproved =
    { $moves ->
        [one] El mejor final hallado: { $moves } jugada
       *[other] El mejor final hallado: { $moves } jugadas
    }

review-over-par-range = { $least }–{ $most } sobre par
review-over-par-at-most = Hasta { $most } sobre par
review-all-perfect = Todas las jugadas, perfectas.
review-costly =
    { $moves ->
        [one] Hubo { $moves } fallo.
       *[other] Hubo { $moves } fallos.
    }
review-unproved =
    { $moves ->
        [one] { $moves } jugada sin demostrar.
       *[other] { $moves } jugadas sin demostrar.
    }
review-slip = La victoria se escapó en la jugada { $number }.
review-move = Jugada { $number }: { $colour }
review-end = Fin
review-move-unproved = Sin demostrar: esta posición es demasiado difícil de juzgar.
review-move-perfect = Perfecta.
review-move-only = Perfecta, y no había otra.
review-move-as-good = Perfecta. También valía { LOWER($colours) }.
review-move-costly = Costó una jugada. Lo perfecto era { LOWER($colours) }.
review-move-slip = Aquí se escapó la victoria. Lo perfecto era { LOWER($colours) }.
review-end-short = Jugadas que faltaban: { $left }.

kind-clear = Acaba con un color
tip-clear = Si todas las casillas que quedan de un color tocan la marea, elígelo. Tendrás que elegirlo de todos modos, así que nunca cuesta una jugada.
kind-far = Ve a la casilla más lejana
tip-far = Busca la casilla que está a más jugadas, a menudo en la esquina opuesta, y elige los colores de la ruta más corta hasta ella. Las cercanas caen por el camino.
kind-nearer = Acerca más casillas
tip-nearer = No mires solo lo que un color toma ahora. Una zona larga que se adentra en el tablero acerca una jugada todo lo que hay detrás.
kind-opens = Toca más casillas
tip-opens = Prefiere el color con el que la marea toque más casillas nuevas. Son las que podrá tomar tu próxima jugada.
kind-idle = Toma siempre algo
tip-idle = Un color que no toca la marea no toma nada, y aun así gasta una jugada.
kind-border = Fíjate en el borde
tip-border = Si nada más destaca, elige el color que toque más borde de la marea.
