### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = Brett zeichnen
picture-title = Brett prüfen
picture-reading = Bild wird gelesen…
picture-read =
    { $colours ->
        [one] Erkannt: { $width }×{ $height } mit { $colours } Farbe.
       *[other] Erkannt: { $width }×{ $height } mit { $colours } Farben.
    }
picture-shape-doubtful = Prüfe die Größe und die Zahl der Farben.
picture-doubts =
    { $count ->
        [one] Prüfe das Feld mit „?“.
       *[other] Prüfe die { $count } Felder mit „?“.
    }

picture-edit = Brett bearbeiten
picture-clear = Leeren
picture-touch = Wähle eine Farbe und dann die Felder dafür.
picture-keys = Tasten: Pfeile bewegen, Farbtasten malen, S setzt den Start, N sucht das nächste „?“.
picture-start = Start
picture-moves-left = Restzüge

picture-board = Das Brett zum Bearbeiten
picture-colour = Farbe { $symbol }
picture-cell = Zeile { $row }, Spalte { $column }: Farbe { $symbol }
picture-doubt = unsicher

picture-no-board = Kein Brett im Bild gefunden. Wenn du eins siehst, gib Breite und Höhe an.
picture-no-such-board = Das Bild zeigt kein Brett mit dieser Größe und Farbenzahl.
picture-one-colour = Ein Brett braucht mindestens zwei Farben.
picture-damaged = Diese Datei ist kein Bild oder ist beschädigt.
picture-format = Dieser Browser kann dieses { $format }-Bild nicht öffnen. Speichere es als PNG oder JPEG.
picture-file-too-long = Diese Datei ist zu groß für einen Screenshot.
picture-too-large = Dieses Bild hat mehr als die erlaubten { $megapixels } Megapixel.
