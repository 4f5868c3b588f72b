### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Sigo pensando…

reason-idle = El { LOWER($rival) } no toma casillas aquí, y el { LOWER($colour) } toma { $count }.
reason-clear =
    { $count ->
        [one] El { LOWER($colour) } toma su última casilla, así que ya no te hará falta.
       *[other] El { LOWER($colour) } toma sus últimas { $count } casillas, así que ya no te hará falta.
    }
reason-setup =
    { $count ->
        [one] Primero el { LOWER($colour) }, y luego acabas con el { LOWER($next) } en una jugada.
       *[other] Primero el { LOWER($colour) }, y luego acabas con { LOWER($next) } en una jugada cada uno.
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
reason-pair = Con { LOWER($colour) } y luego { LOWER($next) } tocas { $count } casillas nuevas; con { LOWER($rival) } y cualquier otro, solo { $other }.
reason-none = Ninguna regla simple lo explica. Compara los finales tras el { LOWER($colour) } y tras el { LOWER($rival) }.

marks-taken =
    { $count ->
        [0] No hay nada marcado.
        [one] Se marca la casilla que toma el { LOWER($colour) }.
       *[other] Se marcan las { $count } casillas que toma el { LOWER($colour) }.
    }
marks-setup = Se marcan las casillas con las que luego puedes acabar.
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
preview-touches =
    { $count ->
        [one] El { LOWER($colour) } toma { $count } casilla y pasa a tocar { $touched }.
       *[other] El { LOWER($colour) } toma { $count } casillas y pasa a tocar { $touched }.
    }
preview-perfect = Es perfecto: { $total } en total.
preview-costly = Cuesta una jugada: { $total } en total.
preview-unproved = Jugadas en total con él: { $total }.

offer-watch = Ver { LOWER($colour) }
offer-reveal = Muéstramelo
offer-rewind = Repetir jugada { $number }
offer-try = Probar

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
practice-start = Se juzga cada jugada. Una marca señala un color con el que puedes acabar. Mantén pulsado o señala un color para ver qué haría.
practice-again = Otra vez tu jugada { $number }: busca el mejor color.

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
review-move-costly = Costó una jugada.
review-move-slip = Aquí se escapó la victoria.
review-better = Lo perfecto era { LOWER($colours) }.
review-find = ¿Qué color era mejor? Elige uno.
review-end-short = Jugadas que faltaban: { $left }.

habit-clear = Acaba con un color
tip-clear = Si todas las casillas que quedan de un color tocan la marea, elígelo. Tendrás que elegirlo de todos modos, así que nunca cuesta una jugada.
rule-clear = Acaba con un color si todo lo que queda de él toca la marea. Si no, toma más casillas que con ningún otro.
habit-opens = Toca más casillas
tip-opens = Si no puedes acabar con ningún color, elige el que haga tocar más casillas nuevas, no el que tome más. Son las que podrá tomar tu próxima jugada.
rule-opens = Acaba con un color si puedes. Si no, toca el mayor número de casillas nuevas.
habit-ahead = Mira dos jugadas adelante
tip-ahead = Busca primero una jugada tras la que puedas acabar con colores. Si no la hay, busca el par de jugadas que toque más casillas nuevas.
rule-ahead = Acaba con un color si puedes. Si no, elige la jugada tras la que acabes con más colores. Si hay empate, toca más casillas nuevas en dos jugadas.
habit-far = Ve a la casilla más lejana
tip-far = Antes de contar casillas, busca la que esté a más jugadas, a menudo en la esquina opuesta, y acércala. Las cercanas caen por el camino.
rule-far = Acaba con un color si puedes, o elige la jugada tras la que acabes con más. Si hay empate, acerca la casilla más lejana, y luego toca más casillas nuevas en dos jugadas.
kind-idle = Toma siempre algo
tip-idle = Un color que no toca la marea no toma nada, y aun así gasta una jugada.
kind-border = Fíjate en el borde
tip-border = Si nada más destaca, elige el color que toque más borde de la marea.
method-in-short = Para ganar nueve de cada diez: acaba con un color cuando puedas y, si no, toca más casillas nuevas.
method-learn = Aprender el método
