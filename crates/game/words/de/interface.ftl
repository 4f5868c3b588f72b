### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

modes = Modi
records = Statistik
settings = Optionen
help = Hilfe
mode-is = Modus: { $title }
page-description = Flute das Brett mit einer Farbe und lerne, wo du einen Zug verloren hast.
more = Mehr
game = Spiel
colours = Farben

moves = Züge
flooded = Geflutet
par = Par
best = Rekord
score = Punkte
time = Zeit
streak = Serie
limit = Limit
percent = { $percent } %

undo = Zug zurück
redo = Zug vor
hint = Tipp
restart = Neustart
retry = Nochmal
new-game = Neues Spiel
review = Analyse
share = Teilen
back = Zurück
previous = Voriger
next = Nächster
previous-costly = Voriger teurer Zug
next-costly = Nächster teurer Zug
watch = Ansehen
pause = Pause
play = Start
try-from-here = Ab hier spielen
take-back = Spiel fortsetzen
back-to-game = Zurück zu deinem Spiel
reload = Neu laden
close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
zoom-in = Größer
zoom-out = Kleiner

game-left = Du hast ein Spiel nicht beendet.
aided = Mit Hilfe
aided-about = Mit Hilfe gibt es keinen Rekord
new-best = Neuer Rekord
friend = Freund
picture-label = So wurde das Brett geflutet: Je später ein Feld dazukam, desto heller ist es
touch-explained = Wähle eine Farbe mit den Tasten unten.
touch-enable = Auf Felder tippen
badge-hint = Der Tipp
badge-clears = Lässt sich abräumen
badge-perfect = Hier perfekt
badge-costly = Kostet einen Zug

coach-failed = Der Coach konnte nicht starten. Prüfe die Verbindung und frag nochmal.
page-incomplete = Ein Teil des Spiels wurde nicht geladen. Prüfe die Verbindung.

chart-label = Analysierter Zug
chart-caption = Beste noch mögliche Zugzahl
chart-limit = Limit { $limit }
chart-par = Par { $par }

board-label =
    Brett, { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } mal { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }
cell-flooded = geflutet
cell-origin = Startfeld
bbc-legend = Tasten: 1 Rot, 2 Grün, 3 Gelb, 4 Blau, 5 Magenta, 6 Cyan

custom-size = Größe
custom-small = Klein
custom-width = Breite
custom-height = Höhe
custom-ranges = Seiten von 2 bis 64 und 2 bis 16 Farben.
custom-origin = Startfeld
custom-corner = Ecke
custom-centre = Mitte
custom-limit = Zuglimit
limit-gentle = Locker
limit-easy = Leicht
limit-medium = Mittel
limit-hard = Schwer
limit-moves = Anzahl
limit-none = Ohne
limit-gentle-about = Wer immer die meisten Felder holt, gewinnt in der Regel.
limit-easy-about = Fünf Züge mehr als die kürzeste gefundene Lösung.
limit-medium-about = Zwei Züge mehr als die kürzeste gefundene Lösung.
limit-hard-about = Nur so viele Züge wie die kürzeste gefundene Lösung.
limit-moves-about = So viele Züge, wie du willst.
limit-none-about = Spiele ohne Punkte, bis das Brett einfarbig ist.
custom-moves = Erlaubte Züge
deal = Los

calendar = Frühere Rätsel
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-about = Wähle einen Tag zum Spielen oder Ansehen. Ein Sieg zeigt die Züge über Par, und ausgefüllte Tage zählen für eine Serie.

open = Öffnen
open-board = Brett öffnen
open-field = Code, Link, Nachricht eines Freundes, Spiel-ID aus Simon Tathams Flood oder die Zeilen eines Bretts
open-picture = Aus Screenshot…
share-board = Brett teilen
share-moves = Mit meinen Zügen
share-loopback = Diese Seite läuft auf deinem Computer, daher teilst du einen Code. Er passt in jedem Floodit unter „Brett öffnen“.
share-picture = Bild teilen
share-send = Senden…
share-copy = Kopieren
share-copied = In die Zwischenablage kopiert.
share-not-copied = Der Browser hat nicht kopiert. Der Text ist markiert: Kopiere ihn selbst.

records-played = Gespielt
records-won = Siege
records-longest-streak = Längste Serie
records-empty = Beendete Spiele erscheinen hier, bereit zur Analyse.
records-bests = Rekorde
records-habits = Zuletzt genutzte Chancen
records-bar-key = Ein Balken pro Spiel, das neueste rechts. Gestreift: verloren. Blass: mit Hilfe.
records-unfinished = Offene Spiele
records-past = Frühere Spiele
records-more = Mehr zeigen
records-export = Export
records-import = Import
records-moving = Damit überträgst du deine Statistik zwischen Browsern und dem Terminalspiel. Ein Import fügt Spiele hinzu; deine Optionen hier bleiben.
records-erased = Browser können deine Statistik löschen: Safari tut das nach sieben Nutzungstagen ohne Besuch hier, und eine auf dem iPhone installierte App beginnt leer. „Export“ sichert eine Kopie.
records-unreadable-file = Die Datei ist nicht lesbar.

setting-language = Sprache
setting-theme = Design
setting-palette = Palette
setting-symbols = Symbole auf Feldern
setting-outline = Startfeld und Umriss
setting-show-par = Par im Spiel anzeigen
setting-touch-cells = Feld antippen spielt seine Farbe
choice-auto = Auto
choice-on = An
choice-off = Aus
theme-light = Hell
theme-dark = Dunkel
palette-default = Standard
palette-soft = Sanft
palette-bbc = BBC
palette-own = Eigene
palette-reset = Farben zurücksetzen
palette-colour = Farbe { $number }
setting-palette-about = Standard passt für jede Art des Farbsehens. Auto nutzt es, außer bei BBC Micro und Brettern mit eigenen Farben.
setting-symbols-about = Jedes Feld zeigt die Taste seiner Farbe, bei Auto ab neun Farben.
setting-outline-about = Markiert Start und Rand der Flut, bei Auto überall außer bei BBC Micro.

help-rules = So geht’s
help-method = Methode
help-goal = Mach das ganze Brett einfarbig, bevor dir die Züge ausgehen.
help-flood = Die Flut beginnt am markierten Feld. Wähle eine Farbe: Die Flut nimmt sie an und schluckt alle angrenzenden Flächen dieser Farbe. Die eigene Farbe der Flut kostet keinen Zug.
help-picture = Ein kleines Brett, auf dem die Flut von Blau über Gelb zu Rot wechselt und dabei wächst
help-score = Ein Sieg bringt einen Punkt, jeder übrige Zug einen weiteren.
help-par = Die kleinste Zugzahl, die das Brett löst. Ist sie nicht bewiesen, siehst du eine Spanne.
help-streak = Die Tage in Folge, an denen du das jeweilige Tagesrätsel vom ersten Zug an gewonnen hast. Jeder am selben Tag begonnene Versuch zählt, du darfst also nochmal.
help-coach = Der Coach
help-hint = Nennt eine Farbe, mit der eine kürzeste Lösung beginnt, und den Grund.
help-review = Nach dem Spiel ist jeder Zug perfekt oder kostet einen Zug. Suche die bessere Farbe und sieh, warum, oder spiele ab dort neu.
help-practice = Ein Spiel, in dem jeder Zug bewertet wird und ein Haken zeigt, welche Farbe du abräumen kannst. Auch „Ab hier spielen“ beginnt eins.
help-drills = Kurze Bretter, die du genau in Par lösen sollst. Jeder Zug wird sofort bewertet. Saubere Lösungen heben deine Stufe, und manche Übungen stammen aus deinen teuren Zügen.
help-chart = Diagramm
help-chart-about = Die beste noch mögliche Zugzahl nach jedem Zug. Wo sie das Limit übersteigt, ging der Sieg verloren.
help-aided = Zurückgenommene Züge, Tipps und Bretter, die dir der Coach gezeigt hat, gelten als Hilfe. Das Spiel zählt, aber nicht als Rekord.
help-questions = Fragen
help-winnable = Ist jedes Brett zu schaffen?
help-winnable-about = Jedes neu gemischte schon: Der Löser prüft es vorher. Ist ein Brett aus einem Code nicht zu schaffen, sagt dir das Spiel das.
help-kept = Wo liegt meine Statistik?
help-kept-browser = Nur in diesem Browser auf diesem Gerät. „Export“ in der Statistik sichert eine Kopie.
help-keys = Tasten
help-keys-more-colours = Weitere Farben
help-keys-step = Voriger oder nächster Zug
help-keys-costly = Voriger oder nächster teurer Zug
help-about = Info
help-bbc = Der Modus BBC Micro ist David Paynes Floodit, mit seiner Optik und genau seinen Brettern.
help-tatham = In Simon Tathams Rätselsammlung heißt dieses Spiel Flood. Seine Spiel-IDs lassen sich hier öffnen.
help-hardness = Par zu finden ist ab drei Farben NP-schwer (Clifford, Jalsenius, Montanaro und Sach, 2012). Bei großen Brettern nennt der Coach daher manchmal eine Spanne.
help-licence = Floodit ist freie Software unter der MIT- oder Apache-2.0-Lizenz. Es läuft offline und sendet keine Daten.
