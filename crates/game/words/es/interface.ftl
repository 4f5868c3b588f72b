### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

modes = Modos
records = Historial
settings = Ajustes
help = Ayuda
mode-is = Modo: { $title }
page-description = Inunda el tablero de un color y descubre dónde perdiste una jugada.
more = Más
game = Partida
colours = Colores

moves = Jugadas
flooded = Inundado
par = Par
best = Récord
score = Puntos
time = Tiempo
streak = Racha
limit = Límite
percent = { $percent } %

undo = Deshacer
redo = Rehacer
hint = Pista
restart = Reiniciar
retry = Repetir
new-game = Nueva partida
review = Análisis
share = Compartir
back = Volver
previous = Anterior
next = Siguiente
previous-costly = Fallo anterior
next-costly = Fallo siguiente
watch = Ver
pause = Pausa
play = Iniciar
try-from-here = Probar aquí
take-back = Retomar la partida
back-to-game = Volver a tu partida
reload = Recargar
close = Cerrar
cancel = Cancelar
dismiss = Descartar
zoom-in = Acercar
zoom-out = Alejar

game-left = Dejaste una partida a medias.
aided = Con ayuda
aided-about = Con ayuda no hay récord
new-best = Nuevo récord
friend = Amigo
picture-label = Cómo se inundó el tablero: cuanto más tarde se tomó una casilla, más clara es
touch-explained = Elige un color con los botones de abajo.
touch-enable = Quiero tocar casillas
badge-hint = La pista
badge-clears = Puedes acabar con él
badge-perfect = Perfecto aquí
badge-costly = Cuesta una jugada

coach-failed = El entrenador no pudo iniciarse. Revisa la conexión y reinténtalo.
page-incomplete = Parte del juego no se cargó. Revisa la conexión.

chart-label = Jugada analizada
chart-caption = Mejor total aún posible
chart-limit = Límite { $limit }
chart-par = Par { $par }

board-label =
    Tablero de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } por { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }
cell-flooded = en la marea
cell-origin = origen
bbc-legend = Teclas: 1 rojo, 2 verde, 3 amarillo, 4 azul, 5 magenta, 6 cian

custom-size = Tamaño
custom-small = Pequeño
custom-width = Ancho
custom-height = Alto
custom-ranges = Lados de 2 a 64, y de 2 a 16 colores.
custom-origin = Origen
custom-corner = Esquina
custom-centre = Centro
custom-limit = Límite
limit-gentle = Suave
limit-easy = Fácil
limit-medium = Medio
limit-hard = Difícil
limit-moves = Un número
limit-none = Ninguno
limit-gentle-about = Suele bastar con tomar siempre el máximo de casillas.
limit-easy-about = Cinco jugadas más que la solución más corta hallada.
limit-medium-about = Dos jugadas más que la solución más corta hallada.
limit-hard-about = Solo las jugadas de la solución más corta hallada.
limit-moves-about = Tantas jugadas como quieras.
limit-none-about = Juega hasta dejar el tablero de un color, sin puntos.
custom-moves = Máx. de jugadas
deal = Crear

calendar = Retos pasados
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-about = Elige un día para jugarlo o ver tu partida. Cada victoria muestra sus jugadas sobre par, y los días rellenos cuentan para la racha.

open = Abrir
open-board = Abrir un tablero
open-field = Un código, un enlace, el mensaje de un amigo, un ID de Flood de Simon Tatham o las filas de un tablero
open-picture = Desde una captura…
share-board = Compartir tablero
share-moves = Incluir mis jugadas
share-loopback = Esta página se ejecuta en tu equipo, así que compartes un código. Sirve en «Abrir un tablero», en cualquier Floodit.
share-picture = Compartir la imagen
share-send = Enviar…
share-copy = Copiar
share-copied = Copiado al portapapeles.
share-not-copied = El navegador no lo copió. Está seleccionado para que lo copies.

records-played = Partidas
records-won = Ganadas
records-longest-streak = Mejor racha
records-empty = Termina una partida y aparecerá aquí, lista para analizar.
records-bests = Récords
records-habits = Ocasiones aprovechadas últimamente
records-bar-key = Una barra por partida, la última a la derecha. Rayada: perdida. Tenue: con ayuda.
records-unfinished = Partidas a medias
records-past = Partidas pasadas
records-more = Ver más
records-export = Exportar
records-import = Importar
records-moving = Así llevas tu historial entre navegadores y el juego de terminal. Importar añade partidas y mantiene los ajustes que elegiste aquí.
records-erased = Un navegador puede borrar tu historial: Safari lo hace tras siete días de uso sin entrar aquí, y una app instalada en un iPhone empieza sin él. Exportar guarda una copia.
records-unreadable-file = No se puede leer ese archivo.

setting-language = Idioma
setting-theme = Tema
setting-palette = Paleta
setting-symbols = Símbolos en casillas
setting-outline = Origen y contorno
setting-show-par = Mostrar el par al jugar
setting-touch-cells = Tocar una casilla juega su color
choice-auto = Auto
choice-on = Sí
choice-off = No
theme-light = Claro
theme-dark = Oscuro
palette-default = Normal
palette-soft = Suave
palette-bbc = BBC
palette-own = Propia
palette-reset = Restablecer colores
palette-colour = Color { $number }
setting-palette-about = Normal sirve para toda visión del color. Auto la usa salvo en BBC Micro y en tableros con colores propios.
setting-symbols-about = Cada casilla muestra su tecla. Auto lo hace con más de ocho colores.
setting-outline-about = Marca el origen de la marea y su borde. Auto lo hace salvo en BBC Micro.

help-rules = Cómo jugar
help-method = Método
help-goal = Deja todo el tablero de un color antes de quedarte sin jugadas.
help-flood = La marea nace en la casilla marcada. Elige un color: la marea cambia a ese color y toma todas las zonas de ese color que toca. Elegir el color que ya tiene no gasta jugada.
help-picture = Un tablero pequeño, donde la marea pasa de azul a amarillo y a rojo, y crece cada vez
help-score = Ganar da un punto, y otro más por cada jugada que sobre.
help-par = El mínimo de jugadas para terminar el tablero. Si no está demostrado, verás un intervalo.
help-streak = Los días seguidos en que ganaste el reto diario desde su primera jugada. Cuenta cualquier intento empezado ese día, así que puedes repetir.
help-coach = El entrenador
help-hint = Indica un color que inicia un final óptimo y explica por qué.
help-review = Tras la partida, cada jugada es perfecta o es un fallo que cuesta una jugada. Busca el color mejor y mira por qué, o prueba otra vez desde ahí.
help-practice = Una partida en la que se juzga cada jugada y se marca el color con el que puedes acabar. «Probar aquí» también empieza una.
help-drills = Tableros cortos que hay que terminar justo en el par, con cada jugada juzgada al momento. Los finales limpios te suben de nivel, y algunos salen de tus propios fallos.
help-chart = Gráfico
help-chart-about = El mejor total aún posible tras cada jugada. La victoria se escapó donde supera el límite.
help-aided = Si deshaces, pides una pista o el entrenador ya te mostró el tablero, la partida es con ayuda. Cuenta, pero no da récord.
help-questions = Preguntas
help-winnable = ¿Siempre se puede ganar?
help-winnable-about = En un tablero nuevo, sí: el juego lo comprueba antes. Si el tablero de un código no se puede ganar, te avisa.
help-kept = ¿Dónde se guarda mi historial?
help-kept-browser = Solo en este navegador y en este dispositivo. Exportar, en Historial, guarda una copia.
help-keys = Teclas
help-keys-more-colours = Más colores
help-keys-step = Jugada anterior o siguiente
help-keys-costly = Fallo anterior o siguiente
help-about = Acerca de
help-bbc = El modo BBC Micro es el Floodit de David Payne, con su pantalla y los mismos tableros que generaba.
help-tatham = La colección de puzles de Simon Tatham incluye este juego como Flood, y sus ID de partida se abren aquí.
help-hardness = Hallar el par es NP-difícil a partir de tres colores (Clifford, Jalsenius, Montanaro y Sach, 2012), así que en un tablero grande el entrenador puede dar un intervalo.
help-licence = Floodit es software libre, con licencia MIT o Apache 2.0. Funciona sin conexión y no envía nada a ninguna parte.
