### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Problemas cortos para aprender, en diez niveles
drill-title = Ejercicio, nivel { $level }
drill-title-mirrored = Ejercicio de partida
drill-level = Nivel { $level }
drill-standing = Nivel { $level }, paso { $steps } de { $all }
drill-next = Otro ejercicio

drill-task =
    { $limit ->
        [one] Inunda el tablero en { $limit } jugada.
       *[other] Inunda el tablero en { $limit } jugadas.
    }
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
drill-uncounted = Este ejercicio no cambia tu nivel.

progress-heading = Jugadas sobre par
progress-wins = Últimas ganadas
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
progress-practise = Practícalo en Ejercicios
habit-next = Tu próximo hábito: { $habit }.
habit-worth =
    { $moves ->
        [one] Ahorra cerca de { $moves } jugada por partida.
       *[other] Ahorra unas { $moves } jugadas por partida.
    }
habit-worth-little = Ahorra cerca de una jugada cada { $games } partidas.
habit-waiting = Revisando tus últimas partidas…
habit-too-soon = Juega unas partidas más y aquí verás tu próximo hábito.
habit-none = Ningún hábito te ahorraría jugadas con claridad. Los análisis muestran lo que queda.
