### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = la marea (to flood = inundar); move = jugada; par = par; perfect = perfecta;
# costly move = fallo; aided = con ayuda; Daily = reto diario; drill = ejercicio; streak = racha;
# review = análisis; hint = pista; cell = casilla; board = tablero; finish = final;
# Records = Historial; a best = récord; coach = entrenador. The player is “tú”.

colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul
colour-magenta = Magenta
colour-cyan = Cian
colour-black = Negro
colour-grey = Gris
colour-orange = Naranja
colour-white = Blanco
colour-brown = Marrón
colour-pink = Rosa
colour-navy = Marino
colour-teal = Petróleo
colour-lilac = Lila
colour-lime = Lima
colour-purple = Morado
colour-beige = Beis
colour-peach = Melocotón
colour-dark-red = Rojo-oscuro
colour-light-red = Rojo-claro
colour-dark-green = Verde-oscuro
colour-light-green = Verde-claro
colour-dark-yellow = Amarillo-oscuro
colour-light-yellow = Amarillo-claro
colour-dark-blue = Azul-oscuro
colour-light-blue = Azul-claro
colour-dark-grey = Gris-oscuro
colour-light-grey = Gris-claro
colour-dark-orange = Naranja-oscuro
colour-light-orange = Naranja-claro
colour-dark-brown = Marrón-oscuro
colour-light-brown = Marrón-claro
colour-dark-pink = Rosa-oscuro
colour-light-pink = Rosa-claro
colour-dark-purple = Morado-oscuro
colour-light-purple = Morado-claro
colours-alike = Los colores { $first } y { $second } se distinguen mal.
with-symbol = { $name } ({ $symbol })

count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
count-of = { $count } de { $all }
list-or =
    { $last ->
        [Oliva] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
list-separator = { ", " }
sentence-separator = { " " }
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

mode-classic = Clásico
mode-classic-about = 14×14, seis colores, 25 jugadas
mode-daily = Diario
mode-daily-about = El mismo para todos, nuevo a medianoche
mode-practice = Práctica
mode-practice-about = Clásico, con el entrenador en cada jugada
mode-drill = Ejercicios
mode-bbc = BBC Micro
mode-bbc-about = 15×15, tal como era el original de David Payne
mode-custom = A medida
mode-custom-about = Tú eliges tamaño, colores y límite
mode-pasted = Pegado
mode-streak = Racha { $streak }
mode-unfinished = Partida a medias
title-daily = Diario, { $date }
title-practice = Práctica: { $title }
title-shape = { $mode } { $size }, { $colours } colores
title-centred = { $mode } { $size }, { $colours } colores, desde el centro

goal-corner = Elige colores para inundar desde arriba a la izquierda.
goal-marked = Elige colores para inundar desde la casilla marcada.
goal-limit =
    { $limit ->
        [one] Deja el tablero de un color en { $limit } jugada.
       *[other] Deja el tablero de un color en { $limit } jugadas o menos.
    }
goal-no-limit = Deja el tablero de un color.
unwinnable =
    { $limit ->
        [one] Este tablero no se puede ganar en { $limit } jugada: el par es { $par }.
       *[other] Este tablero no se puede ganar en { $limit } jugadas: el par es { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] No se sabe cómo ganar este tablero en { $limit } jugada: el par es { $par }.
       *[other] No se sabe cómo ganar este tablero en { $limit } jugadas: el par es { $par }.
    }
doomed =
    { $moves ->
        [one] Ya no se puede ganar: quedan { $colours } colores y solo { $moves } jugada.
       *[other] Ya no se puede ganar: quedan { $colours } colores y solo { $moves } jugadas.
    }
waiting-deal = Creando un tablero…
waiting-hint = Pensando…
waiting-review = Analizando tu partida…

result-won = ¡Has ganado!
result-lost = Sin jugadas
result-over-par =
    { $over ->
        [0] Justo en el par
       *[other] { $over } sobre par
    }
result-short =
    { $moves ->
        [one] Faltó { $moves } jugada
       *[other] Faltaron { $moves } jugadas
    }
result-about-short = Faltaron { $moves } jugadas
result-won-detail =
    { $moves ->
        [one] Ganaste en { $moves } jugada.
       *[other] Ganaste en { $moves } jugadas.
    }
result-lost-detail = Sin jugadas, con el { $percent } % inundado.
result-conceded-detail = Tras la jugada { $moves } ya no se podía ganar.
result-par = El par es { $par }.
picture-key = Las casillas más claras se tomaron después.
picture-key-costly = Más claro, más tarde. El rojo marca los fallos.
result-with-par = { $result }, par { $par }

announce-start = { $title }. La marea es de color { LOWER($colour) }. Aún no hay jugadas.
announce-move = { $colour }. Jugada { $moves }. Inundado: { $percent } %.
announce-move-of = { $colour }. Jugada { $moves } de { $limit }. Inundado: { $percent } %.
announce-won =
    { $moves ->
        [one] ¡Has ganado! { $moves } jugada.
       *[other] ¡Has ganado! { $moves } jugadas.
    }
announce-lost = Sin jugadas. Inundado: { $percent } %.
announce-lead = { $lead }.
announce-clears = Puedes acabar con el { LOWER($colour) }.

daily-offer =
    { $streak ->
        [0] Jugar el reto de hoy
       *[other] Jugar el reto de hoy · Racha { $streak }
    }
daily-offer-yesterday = Acabar el reto de ayer para tu racha
daily-next = El próximo reto llega a medianoche.
daily-next-hours =
    { $hours ->
        [one] Próximo reto en { $hours } hora.
       *[other] Próximo reto en { $hours } horas.
    }
daily-next-minutes =
    { $minutes ->
        [one] Próximo reto en { $minutes } minuto.
       *[other] Próximo reto en { $minutes } minutos.
    }
daily-retry = Repítelo: si ganas hoy, aún cuenta para tu racha.
daily-still-counts = Lo empezaste en su día: si ganas, aún cuenta para tu racha.
daily-later-try = Otro intento. Si ganas, aún cuenta para tu racha.
daily-not-from-start = Práctica. Para tu racha solo cuenta ganar desde la primera jugada.
daily-not-today = Este no es el reto de hoy, así que no cuenta para tu racha.
daily-result-stands = Vale tu primer resultado: { $result }.
calendar-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
calendar-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
calendar-first-weekday = 1
calendar-day = { $date }: { $news }
calendar-playing = A medias
calendar-still-counts = A medias; si ganas, aún cuenta para tu racha
calendar-won-later = Ganado en otro intento

challenge-beat = Baja de { $moves }
challenge-match = Iguala { $moves }
challenge-win = Gánalo tú
challenge-they-won =
    { $moves ->
        [one] Tu amigo ganó este tablero en { $moves } jugada.
       *[other] Tu amigo ganó este tablero en { $moves } jugadas.
    }
challenge-they-lost = Tu amigo perdió en este tablero.
challenge-ahead = Superaste a tu amigo.
challenge-level = Empataste con tu amigo.
challenge-behind = Tu amigo lo hizo mejor.
challenge-lost = Derrota
challenge-both = Tú: { $mine }. Tu amigo: { $theirs }.
challenge-see = Ver sus jugadas
challenge-warning = Si ves sus jugadas, la partida será con ayuda.

share-won =
    { $moves ->
        [one] Victoria en { $moves } jugada
       *[other] Victoria en { $moves } jugadas
    }
share-lost =
    { $moves ->
        [one] Derrota tras { $moves } jugada
       *[other] Derrota tras { $moves } jugadas
    }
share-noted = { $result } ({ $notes })
share-aided = con ayuda
share-later-try = reintento

summary-won = Ganada en { $moves }
summary-lost = Perdida
summary-playing =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
best-over-par =
    { $over ->
        [0] Par
       *[other] Par +{ $over }
    }

notice-cannot-save = Floodit no puede guardar aquí: { $cause }.
notice-set-aside = No se pudo leer el documento guardado: { $cause }. Se conserva como { $place }.
notice-newer = El documento guardado es de una versión más reciente de Floodit. Se deja intacto, así que no se guardará nada.
notice-imported =
    { $games ->
        [0] Importado. No había partidas terminadas nuevas.
        [one] Se importó { $games } partida terminada.
       *[other] Se importaron { $games } partidas terminadas.
    }
document-foreign = no es un documento de Floodit
document-damaged = está dañado ({ $detail })
document-newer = es de una versión más reciente de Floodit
error-import = No se puede importar: { $cause }.
error-not-imported = No se importó nada.
error-no-such-game = Esa partida ya no está aquí.
error-shape = Un tablero tiene de 2 a 64 casillas por lado y de 2 a 16 colores.
error-limit = El límite va de 1 a 99 999 jugadas.
error-too-few-moves =
    { $limit ->
        [one] No se encontró ningún tablero que se gane en { $limit } jugada: la solución más corta vista requiere { $shortest }.
       *[other] No se encontró ningún tablero que se gane en { $limit } jugadas: la solución más corta vista requiere { $shortest }.
    }

read-skipped = Se omitió { $text }, que no es parte del tablero.
read-guessed = El texto admite dos lecturas. Se leyó como { $size }.
read-odd-cells = { $text } se leyó como casillas, pero puede ser una errata.
read-both-cases = { $first } y { $second } se leyeron como un solo color. Si son distintos, usa otra letra para uno.
read-past-limit = Esta partida superó su límite de { $limit }, así que se abre sin límite.
read-no-board = Eso no es un código como classic-7, un enlace, un ID de Tatham ni un tablero.
read-several-boards = El texto tiene varios tableros: pega uno. Si es uno solo, separa sus casillas con espacios.
read-ragged =
    { $cells ->
        [one] La línea { $line } tiene { $cells } casilla, pero las anteriores tienen { $expected }.
       *[other] La línea { $line } tiene { $cells } casillas, pero las anteriores tienen { $expected }.
    }
read-bad-code = Ese código no abre ninguna partida: { $detail }.
read-tatham-seed = Eso es una semilla aleatoria. En Flood, de Simon Tatham, copia el ID de partida de «Specific…».
read-unreadable = No se puede leer como tablero: { $detail }.
