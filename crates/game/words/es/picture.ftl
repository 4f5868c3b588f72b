### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = Dibujar un tablero
picture-title = Revisa el tablero
picture-reading = Leyendo la imagen…
picture-read =
    Leído como { $width }×{ $height } con { $colours ->
        [one] { $colours } color
       *[other] { $colours } colores
    }.
picture-shape-doubtful = Revisa el tamaño y el número de colores.
picture-doubts =
    { $count ->
        [one] Revisa la casilla marcada con «?».
       *[other] Revisa las { $count } casillas marcadas con «?».
    }

picture-edit = Editar el tablero
picture-clear = Vaciar
picture-touch = Elige un color y luego las casillas que deben tenerlo.
picture-keys = Teclas: las flechas mueven, la de un color pinta, S fija el origen, N busca el siguiente «?».
picture-start = Origen
picture-moves-left = Jugadas

picture-board = El tablero que editas
picture-colour = Color { $symbol }
picture-cell = Fila { $row }, columna { $column }: color { $symbol }
picture-doubt = dudosa

picture-no-board = No hay ningún tablero en esta imagen. Si ves uno, indica su ancho y su alto.
picture-no-such-board = La imagen no muestra un tablero de ese tamaño y número de colores.
picture-one-colour = Un tablero necesita al menos dos colores.
picture-damaged = Este archivo no es una imagen o está dañado.
picture-format = Este navegador no puede abrir esta imagen { $format }. Guárdala como PNG o JPEG.
picture-file-too-long = El archivo es demasiado grande para una captura.
picture-too-large =
    Esta imagen supera el límite de { $megapixels ->
        [one] { $megapixels } megapíxel
       *[other] { $megapixels } megapíxeles
    }.
