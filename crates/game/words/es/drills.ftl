### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Problemas cortos para aprender, en diez niveles
drill-invite = Aprende con ejercicios
drill-title = Ejercicio, nivel { $level }
drill-title-mirrored = Ejercicio de partida
drill-title-practice = Ejercicio de repaso
drill-level = Nivel { $level }
drill-standing = Nivel { $level }, paso { $steps } de { $all }
drill-next = Otro ejercicio

drill-task =
    { $limit ->
        [one] Inunda el tablero en { $limit } jugada.
       *[other] Inunda el tablero en { $limit } jugadas.
    }
drill-lesson-idle = Elige solo colores que toquen la marea.
drill-lesson-clear = Si todo lo que queda de un color toca la marea, elígelo.
drill-lesson-far = Ve hacia la casilla que está a más jugadas.
drill-lesson-nearer = Elige el color que lleve a la mayor parte del tablero.
drill-lesson-opens = Elige el color con el que toques más casillas nuevas.
drill-own = Aquí fallaste en una partida. El tablero está reflejado.
drill-returned = Este ya lo fallaste antes.

drill-clean = Final limpio
drill-finished = Terminado
drill-up = ¡Subes al nivel { $level }!
drill-down = Vuelves al nivel { $level }.
drill-to-go =
    { $more ->
        [one] Falta { $more } para el nivel { $level }.
       *[other] Faltan { $more } para el nivel { $level }.
    }
drill-easier = Este es de un nivel inferior al tuyo: no te hace subir.
drill-top = Estás en el nivel más alto.
drill-missed = No salió limpio a la primera, así que volverá en unos días.
drill-counted = Solo cuenta el primer intento del día.

progress-heading = Jugadas sobre par
progress-empty = Termina una partida sin ayuda para ver cuánto te acercas al par.
progress-typical =
    { $over ->
        [0] Sueles terminar en el par.
        [one] Sueles terminar { $over } jugada sobre par.
       *[other] Sueles terminar { $over } jugadas sobre par.
    }
progress-trend =
    { $over ->
        [0] Últimamente terminas en el par. Antes, { $before } por encima.
        [one] Últimamente terminas { $over } jugada sobre par. Antes, { $before }.
       *[other] Últimamente terminas { $over } jugadas sobre par. Antes, { $before }.
    }
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game }: en el par
       *[other] { $game }: { $over } sobre par
    }
progress-lost = { $game }: perdida, al menos { $over } sobre par
progress-idle = Tu fallo más común es elegir un color que no toma nada.
progress-clear = Tu fallo más común es no acabar con un color cuando puedes.
progress-far = Tu fallo más común es no ir hacia la casilla más lejana.
progress-nearer = Tu fallo más común es no ver el color que acerca una parte mayor del tablero.
progress-opens = Tu fallo más común es no ver el color con el que tocas más casillas nuevas.
progress-share =
    { $all ->
        [one] Fue tu único fallo.
       *[other] Pasó en { $moves } de tus { $all } fallos.
    }
progress-practise = Practícalo en Ejercicios
