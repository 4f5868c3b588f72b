### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = Nueva
key-next = Otro
key-quit = Salir
key-pick = Jugar
key-costly = Fallos
key-choose = Elegir
key-change = Cambiar
key-play = Jugar
key-new-custom = Nueva a medida
key-play-or-review = Jugar o analizar
key-day = Día
key-month = Mes
key-progress = Progreso
key-topic = Tema
key-scroll = Mover
key-edit = Editar
key-keep = Guardar

window-too-small = Hace falta una ventana de { $needed } y esta es de { $size }. Agrándala o reduce la letra.
notice-dismissible = { $notice } (Esc para cerrar)
screenshot-read = La captura se leyó como { $size }, con { $colours } colores.
screenshot-doubtful = Hay partes dudosas: compárala con el tablero.

number-range = { $least } a { $most }
locale-about = Auto sigue el idioma del sistema.
theme-about = Auto mantiene el fondo de tu terminal.
own-colours = Mis colores
own-about = Escribe un color como #rrggbb. La paleta pasa a ser la tuya.
own-not-a-colour = Eso no es un color: escribe #rrggbb.
own-too-few = Esta terminal no tiene colores suficientes para una paleta.
example-code = Un código
example-moves = Con jugadas
example-link = Un enlace
example-tatham = Flood (Tatham)
open-how = También puedes pegarlos directamente en el juego. Tu partida actual se conserva.
share-board-only = Solo tablero
share-sent = Enviado al portapapeles.
share-how = Si tu terminal no copia, mantén Shift y selecciona el texto. Tu amigo lo pega en el juego.

records-games = Partidas
entry = { $summary } · { $date }
records-no-best = Gana sin ayuda para tener uno.
records-more-bests = { $count } más: mira floodit stats
calendar-marks = ★ cuenta para la racha   +2 ganado, 2 sobre par   × perdido   … a medias
progress-marks = ★ par   ■ ganada   □ con ayuda   × perdida

help-picking = Pulsa la tecla de un color, o haz clic en su botón o en una de sus casillas. O señálalo con las flechas para ver qué tomaría y pulsa Enter.
help-chart-marks = Las barras bajas son buenas. Debajo, × marca un fallo, y ! el que dejó escapar la victoria.
help-kept-file = En un archivo de este equipo. «floodit stats --export» lo lleva al juego del navegador.
help-stray = ¿Y si pulso Nueva o Reiniciar sin querer?
help-stray-about = Pulsa z para volver a tu partida. Las partidas a medias también están en Historial.
help-reader = ¿Puedo jugar con un lector de pantalla?
help-reader-about = «floodit --plain» es el mismo juego, línea a línea.
help-version = Floodit { $version }

plain-welcome = Escribe el nombre o la tecla de un color, o help.
plain-help =
    Deja el tablero de un color dentro del límite. Cada jugada repinta la marea, que toma todas las zonas de ese color que toca.
    Para jugar, escribe el nombre de un color, su principio o su tecla. Si pones varios en una línea, se juegan por orden.
    colours: la tecla y el nombre de cada color.
    touching: cuántas casillas tomaría cada color. look 2: lo mismo para un color.
    board: todas las filas. row 3: una fila. cell 3 5: la casilla de la fila 3, columna 5.
    status, o una línea vacía: cómo va la partida.
    undo: deshacer una jugada. redo: rehacerla.
    hint: un color que inicia un final óptimo. finish: ese final completo.
    marks: dónde están las casillas que marcó el entrenador.
    review: tras la partida, las jugadas que no fueron perfectas y por qué. review 7: solo la jugada 7.
    next, previous: en un análisis, otro fallo. Un color: qué habría hecho. finish 2: el mejor final que empieza con él. show: la jugada mejor.
    try: volver a jugar desde aquí, con cada jugada juzgada. try 7: desde justo antes de la jugada 7.
    restart: el mismo tablero otra vez. new: otro parecido.
    daily: el reto de hoy. calendar: los de este mes. calendar 1: los del mes pasado.
    method: los hábitos que ganan. learn: probarlos. practice: una partida con cada jugada juzgada.
    drill: un ejercicio de tu nivel. new classic, new bbc: esos modos.
    new custom 10x8 5 easy corner: un tamaño; un número de colores; gentle, easy, medium, hard, none o un número de jugadas; corner o centre.
    back: salir de un análisis o volver a la partida que dejaste.
    open, y luego un código, un enlace o el mensaje de un amigo. friend: analizar su partida.
    share: el código de este tablero. share moves: con tus jugadas.
    records: totales, récords y últimas partidas. game 2: reabrir la segunda de ellas.
    progress: tu próximo hábito y cuánto te acercas al par. practise: ejercicios sobre ese hábito.
    language de: cambiar de idioma. language auto: seguir el del sistema.
    quit: salir. Todas las jugadas se guardan.
plain-shape =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, { $colours ->
        [one] { $colours } color
       *[other] { $colours } colores
    }.
plain-limit = Límite: { $limit }.
plain-no-limit = Sin límite.
plain-origin = El origen está en la fila { $row }, columna { $column }.
plain-best = Tu récord es { $best }.
plain-aided = Esta partida es con ayuda: no da récord.
plain-offer = { $offer }: escribe { $command }.
plain-free = La marea ya es de color { LOWER($colour) }. No gasta jugada.
plain-took =
    { $count ->
        [one] Tomaste { $count } casilla.
       *[other] Tomaste { $count } casillas.
    }
plain-after-game = Escribe review, restart o new.
plain-in-review = El análisis está en «{ $heading }». Escribe next, previous, un color, try o back.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = Esta partida avanzó en otra terminal.
plain-row = Fila { $row }: { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $count } { $colour }
    }
plain-row-taken = La fila { $row } se tomó en las jugadas { $moves }.
plain-cell = Fila { $row }, columna { $column }: { $colour }.
plain-cell-flooded = Fila { $row }, columna { $column }: { $colour }, en la marea.
plain-marked =
    { $count ->
        [1] Fila { $row }, columna { $columns }.
       *[other] Fila { $row }, columnas { $columns }.
    }
plain-one-colour = El tablero es de un solo color.
plain-best-in = Récord en { $title }: { $best }.
plain-fact = { $label }: { $value }.
plain-game = Partida { $number }: { $title }, { $date }. { $summary }.
plain-calendar = Para jugar el de otro día, escribe open y su código, como daily-2026-12-24.

plain-sorry = Lo siento. { $cause }
plain-unknown = { $text } no es un color ni un comando aquí: escribe help.
plain-ambiguous = { $text } puede ser { $colours }.
plain-not-a-number = { $text } no es un número de 1 en adelante.
plain-limits = El límite es gentle, easy, medium, hard, none o un número de jugadas.
plain-languages = Después de language, escribe { $languages }.
plain-over = La partida terminó: escribe review, restart o new.
plain-no-undo = No hay jugadas que deshacer.
plain-no-redo = No hay jugadas que rehacer.
plain-no-way-back = No hay partida a la que volver.
plain-no-review = El análisis llega al terminar la partida.
plain-no-costly = No hay fallos en esa dirección.
plain-no-finish = Aquí no hay un final así que mostrar.
plain-no-marks = No hay nada marcado.
plain-no-offer = Eso no se ofrece aquí.
plain-no-weakness = El entrenador aún no ha visto nada que practicar.
plain-last-move = La última jugada fue la { $number }.
plain-last-row = La última fila es la { $number }.
plain-last-column = La última columna es la { $number }.
