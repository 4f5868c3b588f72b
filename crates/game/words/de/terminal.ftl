### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = Neu
key-next = Nächste
key-quit = Ende
key-pick = Ziehen
key-costly = Teure Züge
key-choose = Wählen
key-change = Ändern
key-play = Spielen
key-new-custom = Neues eigenes Spiel
key-play-or-review = Spiel/Analyse
key-day = Tag
key-month = Monat
key-progress = Verlauf
key-topic = Thema
key-scroll = Blättern
key-edit = Ändern
key-keep = OK

window-too-small = Das Fenster muss { $needed } groß sein, hat aber { $size }. Vergrößere es oder verkleinere die Schrift.
notice-dismissible = { $notice } (Esc blendet aus)
screenshot-read = Im Screenshot erkannt: { $size } mit { $colours } Farben.
screenshot-doubtful = Manches ist unsicher. Vergleiche ihn mit dem Brett.

number-range = { $least } bis { $most }
locale-about = Auto folgt der Systemsprache.
theme-about = Auto behält den Hintergrund deines Terminals.
own-colours = Meine Farben
own-about = Gib eine Farbe als #rrggbb ein. So entsteht deine eigene Palette.
own-not-a-colour = Das ist keine Farbe: Schreibe #rrggbb.
own-too-few = Dieses Terminal hat zu wenige Farben für eine Palette.
example-code = Code
example-moves = Mit Zügen
example-link = Link
example-tatham = Tathams Flood
open-how = All das kannst du auch direkt ins Spiel einfügen. Dein laufendes Spiel bleibt erhalten.
share-board-only = Nur Brett
share-sent = An Zwischenablage gesendet.
share-how = Kopiert dein Terminal nicht, halte Shift und markiere den Text. Freunde fügen ihn ins Spiel ein.

records-games = Spiele
entry = { $summary } · { $date }
records-no-best = Gewinne dafür ohne Hilfe.
records-more-bests = { $count } mehr: siehe floodit stats
calendar-marks = ★ zählt für die Serie   +2 gewonnen, 2 über Par   × verloren   … offen
progress-marks = ★ Par   ■ Sieg   □ mit Hilfe   × verloren

help-picking = Drücke die Taste einer Farbe oder klicke auf ihren Knopf oder eins ihrer Felder. Oder wähle sie mit den Pfeiltasten, sieh, was sie holt, und drücke Enter.
help-chart-marks = Niedrige Balken sind gut. Darunter markiert × einen teuren Zug und ! den, der den Sieg gekostet hat.
help-kept-file = In einer Datei auf diesem Computer. „floodit stats --export“ bringt sie ins Browserspiel.
help-stray = Versehentlich Neu oder Neustart gedrückt?
help-stray-about = Mit z kommst du zu deinem Spiel zurück. Offene Spiele stehen auch in der Statistik.
help-reader = Kann ich mit Screenreader spielen?
help-reader-about = „floodit --plain“ ist dasselbe Spiel, Zeile für Zeile.
help-version = Floodit { $version }

plain-welcome = Gib Name oder Taste einer Farbe ein, oder help.
plain-help =
    Mach das Brett innerhalb des Limits einfarbig. Ein Zug färbt die Flut um, und sie schluckt alle angrenzenden Flächen dieser Farbe.
    Gib zum Ziehen den Namen einer Farbe, seinen Anfang oder ihre Taste ein. Mehrere in einer Zeile werden nacheinander gespielt.
    colours: Taste und Name jeder Farbe.
    touching: wie viele Felder jede Farbe holen würde. look 2: dasselbe für eine Farbe.
    board: alle Zeilen. row 3: eine Zeile. cell 3 5: das Feld in Zeile 3, Spalte 5.
    status oder eine leere Zeile: der Stand des Spiels.
    undo: einen Zug zurücknehmen. redo: ihn wiederholen.
    hint: eine Farbe, mit der eine kürzeste Lösung beginnt. finish: diese ganze Lösung.
    marks: wo die Felder liegen, die der Coach markiert hat.
    review: nach dem Spiel die Züge, die nicht perfekt waren, und warum. review 7: nur Zug 7.
    next, previous: in der Analyse ein anderer teurer Zug. Eine Farbe: was sie bewirkt hätte. finish 2: die beste Lösung, die damit beginnt. show: der bessere Zug.
    try: ab hier neu spielen, jeder Zug wird bewertet. try 7: direkt vor Zug 7 beginnen.
    restart: dasselbe Brett nochmal. new: ein neues dieser Art.
    daily: das heutige Tagesrätsel. calendar: die dieses Monats. calendar 1: die des Vormonats.
    method: die Gewohnheiten, die gewinnen. learn: sie probieren. practice: ein Spiel mit Bewertung jedes Zugs.
    drill: ein kurzes Rätsel auf deiner Stufe. new classic, new bbc: diese Modi.
    new custom 10x8 5 easy corner: Größe; Zahl der Farben; gentle, easy, medium, hard, none oder eine Zugzahl; corner oder centre.
    back: die Analyse verlassen oder zum verlassenen Spiel zurückkehren.
    open, dann ein Code, ein Link oder die Nachricht eines Freundes. friend: sein Spiel analysieren.
    share: der Code dieses Bretts. share moves: mit deinen Zügen.
    records: Summen, Rekorde und die letzten Spiele. game 2: das zweite davon öffnen.
    progress: deine nächste Gewohnheit und wie nah du an Par kommst. practise: Übungen dazu.
    language en: die Sprache wechseln. language auto: der Systemsprache folgen.
    quit: beenden. Jeder Zug wird gespeichert.
plain-shape =
    { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }, { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }, { $colours } { $colours ->
        [one] Farbe
       *[other] Farben
    }.
plain-limit = Limit { $limit }.
plain-no-limit = Kein Limit.
plain-origin = Das Startfeld ist Zeile { $row }, Spalte { $column }.
plain-best = Dein Rekord: { $best }.
plain-aided = Ein Spiel mit Hilfe zählt nicht als Rekord.
plain-offer = { $offer }: Gib { $command } ein.
plain-free = Die Flut hat schon die Farbe { $colour }. Kostet nichts.
plain-took =
    { $count ->
        [one] { $count } Feld geholt.
       *[other] { $count } Felder geholt.
    }
plain-after-game = Gib review, restart oder new ein.
plain-in-review = Die Analyse steht bei „{ $heading }“. Gib next, previous, eine Farbe, try oder back ein.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = Dieses Spiel ging in einem anderen Terminal weiter.
plain-row = Zeile { $row }: { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $count }-mal { $colour }
    }
plain-row-taken = Zeile { $row } wurde in den Zügen { $moves } geholt.
plain-cell = Zeile { $row }, Spalte { $column }: { $colour }.
plain-cell-flooded = Zeile { $row }, Spalte { $column }: { $colour }, geflutet.
plain-marked =
    { $count ->
        [1] Zeile { $row }, Spalte { $columns }.
       *[other] Zeile { $row }, Spalten { $columns }.
    }
plain-one-colour = Das Brett ist einfarbig.
plain-best-in = Rekord in { $title }: { $best }.
plain-fact = { $label }: { $value }.
plain-game = Spiel { $number }: { $title }, { $date }. { $summary }.
plain-calendar = Um einen Tag zu spielen, gib open und seinen Code ein, etwa daily-2026-12-24.

plain-sorry = Geht nicht. { $cause }
plain-unknown = { $text } ist hier weder Farbe noch Befehl: Gib help ein.
plain-ambiguous = { $text } kann { $colours } sein.
plain-not-a-number = { $text } ist keine Zahl ab 1.
plain-limits = Ein Limit ist gentle, easy, medium, hard, none oder eine Zugzahl.
plain-languages = Gib nach language { $languages } ein.
plain-over = Das Spiel ist aus: Gib review, restart oder new ein.
plain-no-undo = Kein Zug zum Zurücknehmen.
plain-no-redo = Kein Zug zum Wiederholen.
plain-no-way-back = Es gibt kein Spiel zum Zurückkehren.
plain-no-review = Die Analyse gibt es erst nach dem Spiel.
plain-no-costly = In dieser Richtung gibt es keinen teuren Zug.
plain-no-finish = So eine Lösung gibt es hier nicht.
plain-no-marks = Nichts ist markiert.
plain-no-offer = Das wird hier nicht angeboten.
plain-no-weakness = Der Coach hat noch nichts zum Üben gefunden.
plain-last-move = Der letzte Zug war Nummer { $number }.
plain-last-row = Die letzte Zeile ist { $number }.
plain-last-column = Die letzte Spalte ist { $number }.
