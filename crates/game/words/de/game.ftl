### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = Flut, fluten; move = Zug; par = Par; perfect = perfekt; costly = teuer;
# aided = mit Hilfe; Daily = Tagesrätsel; drill = Übung; streak = Serie; review = Analyse;
# hint = Tipp; board = Brett; cell = Feld; finish = Lösung; best = Rekord; Records = Statistik.

colour-red = Rot
colour-green = Grün
colour-yellow = Gelb
colour-blue = Blau
colour-magenta = Magenta
colour-cyan = Cyan
colour-black = Schwarz
colour-grey = Grau
colour-orange = Orange
colour-white = Weiß
colour-brown = Braun
colour-pink = Rosa
colour-navy = Marine
colour-teal = Petrol
colour-lilac = Flieder
colour-lime = Limette
colour-purple = Lila
colour-beige = Beige
colour-peach = Pfirsich
colour-dark-red = Dunkelrot
colour-light-red = Hellrot
colour-dark-green = Dunkelgrün
colour-light-green = Hellgrün
colour-dark-yellow = Dunkelgelb
colour-light-yellow = Hellgelb
colour-dark-blue = Dunkelblau
colour-light-blue = Hellblau
colour-dark-grey = Dunkelgrau
colour-light-grey = Hellgrau
colour-dark-orange = Dunkelorange
colour-light-orange = Hellorange
colour-dark-brown = Dunkelbraun
colour-light-brown = Hellbraun
colour-dark-pink = Dunkelrosa
colour-light-pink = Hellrosa
colour-dark-purple = Dunkellila
colour-light-purple = Helllila
colours-alike = Die Farben { $first } und { $second } sind kaum zu unterscheiden.
with-symbol = { $name } ({ $symbol })

count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
count-of = { $count } von { $all }
list-or = { $rest } oder { $last }
list-separator = { ", " }
sentence-separator = { " " }
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

mode-classic = Klassisch
mode-classic-about = 14×14, sechs Farben, 25 Züge
mode-daily = Tagesrätsel
mode-daily-about = Ein Brett für alle, neu um Mitternacht
mode-practice = Training
mode-practice-about = Klassisch, mit dem Coach bei jedem Zug
mode-drill = Übungen
mode-bbc = BBC Micro
mode-bbc-about = 15×15, Bretter und Optik wie in David Paynes Original
mode-custom = Eigenes
mode-custom-about = Größe, Farben und Limit nach Wahl
mode-pasted = Eingefügt
mode-streak = Serie { $streak }
mode-unfinished = Offenes Spiel
title-daily = Tagesrätsel, { $date }
title-practice = Training: { $title }
title-shape = { $mode } { $size }, { $colours } Farben
title-centred = { $mode } { $size }, { $colours } Farben, von der Mitte aus

goal-corner = Wähle Farben und flute das Brett von links oben.
goal-marked = Wähle Farben und flute vom markierten Feld aus.
goal-limit =
    { $limit ->
        [one] Mach das Brett in höchstens { $limit } Zug einfarbig.
       *[other] Mach das Brett in höchstens { $limit } Zügen einfarbig.
    }
goal-no-limit = Mach das Brett einfarbig.
unwinnable =
    { $limit ->
        [one] Dieses Brett ist in { $limit } Zug nicht zu schaffen: Par ist { $par }.
       *[other] Dieses Brett ist in { $limit } Zügen nicht zu schaffen: Par ist { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] Für dieses Brett ist keine Lösung in { $limit } Zug bekannt: Par ist { $par }.
       *[other] Für dieses Brett ist keine Lösung in { $limit } Zügen bekannt: Par ist { $par }.
    }
doomed =
    { $moves ->
        [one] Nicht mehr zu gewinnen: noch { $colours } Farben, aber nur { $moves } Zug.
       *[other] Nicht mehr zu gewinnen: noch { $colours } Farben, aber nur { $moves } Züge.
    }
waiting-deal = Brett wird gemischt…
waiting-hint = Denke nach…
waiting-review = Spiel wird analysiert…

result-won = Gewonnen!
result-lost = Keine Züge mehr
result-over-par =
    { $over ->
        [0] Genau Par
       *[other] { $over } über Par
    }
result-short =
    { $moves ->
        [one] { $moves } Zug zu wenig
       *[other] { $moves } Züge zu wenig
    }
result-about-short = { $moves } Züge zu wenig
result-won-detail =
    { $moves ->
        [one] Du hast in { $moves } Zug gewonnen.
       *[other] Du hast in { $moves } Zügen gewonnen.
    }
result-lost-detail = Keine Züge mehr, { $percent } % geflutet.
result-conceded-detail = Nach Zug { $moves } war kein Sieg mehr möglich.
result-par = Par ist { $par }.
picture-key = Hellere Felder kamen später dazu.
picture-key-costly = Hellere Felder kamen später. Rot zeigt teure Züge.
result-with-par = { $result }, Par { $par }

announce-start = { $title }. Die Flut hat die Farbe { $colour }. Noch kein Zug.
announce-move = { $colour }. Zug { $moves }. { $percent } % geflutet.
announce-move-of = { $colour }. Zug { $moves } von { $limit }. { $percent } % geflutet.
announce-won =
    { $moves ->
        [one] Gewonnen! { $moves } Zug.
       *[other] Gewonnen! { $moves } Züge.
    }
announce-lost = Keine Züge mehr. { $percent } % geflutet.
announce-lead = { $lead }.
announce-clears = { $colour } lässt sich abräumen.

daily-offer =
    { $streak ->
        [0] Zum Tagesrätsel
       *[other] Zum Tagesrätsel · Serie { $streak }
    }
daily-offer-yesterday = Gestriges Rätsel für die Serie beenden
daily-next = Neues Tagesrätsel um Mitternacht.
daily-next-hours =
    { $hours ->
        [one] Neues Rätsel in { $hours } Stunde.
       *[other] Neues Rätsel in { $hours } Stunden.
    }
daily-next-minutes =
    { $minutes ->
        [one] Neues Rätsel in { $minutes } Minute.
       *[other] Neues Rätsel in { $minutes } Minuten.
    }
daily-retry = Versuch es nochmal: Ein Sieg heute zählt noch für die Serie.
daily-still-counts = Du hast es an seinem Tag begonnen: Ein Sieg zählt noch für die Serie.
daily-later-try = Ein weiterer Versuch. Ein Sieg zählt noch für die Serie.
daily-not-from-start = Training. Nur ein Sieg vom ersten Zug an zählt für die Serie.
daily-not-today = Dieses Tagesrätsel ist nicht von heute und zählt nicht für die Serie.
daily-result-stands = Dein erstes Ergebnis gilt: { $result }.
calendar-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
calendar-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
calendar-first-weekday = 1
calendar-day = { $date }: { $news }
calendar-playing = Offen
calendar-still-counts = Offen, ein Sieg zählt noch für die Serie
calendar-won-later = Später gewonnen

challenge-beat = Unterbiete { $moves }
challenge-match = Schaffe auch { $moves }
challenge-win = Hol den Sieg
challenge-they-won =
    { $moves ->
        [one] Dein Freund hat das Brett in { $moves } Zug geschafft.
       *[other] Dein Freund hat das Brett in { $moves } Zügen geschafft.
    }
challenge-they-lost = Dein Freund hat hier verloren.
challenge-ahead = Du warst besser.
challenge-level = Ihr seid gleichauf.
challenge-behind = Dein Freund war besser.
challenge-lost = Verloren
challenge-both = Du: { $mine }. Dein Freund: { $theirs }.
challenge-see = Züge ansehen
challenge-warning = Siehst du dir die Züge an, gilt das als Hilfe.

share-won =
    { $moves ->
        [one] In { $moves } Zug gewonnen
       *[other] In { $moves } Zügen gewonnen
    }
share-lost =
    { $moves ->
        [one] Nach { $moves } Zug verloren
       *[other] Nach { $moves } Zügen verloren
    }
share-noted = { $result } ({ $notes })
share-aided = mit Hilfe
share-later-try = weiterer Versuch

summary-won = Sieg in Zug { $moves }
summary-lost = Verloren
summary-playing =
    { $moves ->
        [one] { $moves } Zug gespielt
       *[other] { $moves } Züge gespielt
    }
best-over-par =
    { $over ->
        [0] Par
       *[other] Par +{ $over }
    }

notice-cannot-save = Floodit kann hier nicht speichern: { $cause }.
notice-set-aside = Der Spielstand war nicht lesbar: { $cause }. Er wurde als { $place } beiseitegelegt.
notice-newer = Der Spielstand stammt aus einer neueren Floodit-Version. Er bleibt unverändert, daher wird nichts gespeichert.
notice-imported =
    { $games ->
        [0] Importiert. Neue beendete Spiele gab es nicht.
        [one] { $games } beendetes Spiel importiert.
       *[other] { $games } beendete Spiele importiert.
    }
document-foreign = Es ist keine Floodit-Datei
document-damaged = Die Datei ist beschädigt ({ $detail })
document-newer = Die Datei ist aus einer neueren Floodit-Version
error-import = Import nicht möglich: { $cause }.
error-not-imported = Es wurde nichts importiert.
error-no-such-game = Dieses Spiel gibt es nicht mehr.
error-shape = Ein Spiel hat 2 bis 64 Felder pro Seite und 2 bis 16 Farben.
error-limit = Als Limit gehen 1 bis 99.999 Züge.
error-too-few-moves =
    { $limit ->
        [one] Kein Brett gefunden, das in { $limit } Zug zu schaffen ist: Die kürzeste gefundene Lösung braucht { $shortest }.
       *[other] Kein Brett gefunden, das in { $limit } Zügen zu schaffen ist: Die kürzeste gefundene Lösung braucht { $shortest }.
    }

read-skipped = { $text } gehört nicht zum Brett und wurde ausgelassen.
read-guessed = Der Text ist zweideutig. Er wurde als { $size } gelesen.
read-odd-cells = { $text } wurde als Felder gelesen. Ein Tippfehler?
read-both-cases = { $first } und { $second } wurden als eine Farbe gelesen. Wenn es zwei sind, braucht eine einen anderen Buchstaben.
read-past-limit = Dieses Spiel ging über sein Limit von { $limit } hinaus und öffnet daher ohne Limit.
read-no-board = Das ist kein Spielcode wie classic-7, kein Link, keine Tatham-Spiel-ID und kein Brett.
read-several-boards = Der Text enthält mehrere Bretter: Füge nur eins ein. Ist es eins, trenne die Felder mit Leerzeichen.
read-ragged =
    { $cells ->
        [one] Zeile { $line } hat { $cells } Feld, die Zeilen darüber aber { $expected }.
       *[other] Zeile { $line } hat { $cells } Felder, die Zeilen darüber aber { $expected }.
    }
read-bad-code = Dieser Code öffnet kein Spiel: { $detail }.
read-tatham-seed = Das ist ein Zufalls-Seed. Kopiere in Simon Tathams Flood stattdessen die Spiel-ID aus „Specific…“.
read-unreadable = Das ist nicht als Brett lesbar: { $detail }.
