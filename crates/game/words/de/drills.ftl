### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Kurze Rätsel zum Lernen, in zehn Stufen
drill-invite = Mit Übungen lernen
drill-title = Übung, Stufe { $level }
drill-title-mirrored = Übung aus einem Spiel
drill-title-practice = Gezielte Übung
drill-level = Stufe { $level }
drill-standing = Stufe { $level }, Schritt { $steps } von { $all }
drill-next = Nächste Übung

drill-task =
    { $limit ->
        [one] Flute das Brett in { $limit } Zug.
       *[other] Flute das Brett in { $limit } Zügen.
    }
drill-lesson-idle = Wähle nur Farben, die an die Flut grenzen.
drill-lesson-clear = Grenzt der ganze Rest einer Farbe an die Flut, wähle sie.
drill-lesson-far = Steuere das Feld an, das die meisten Züge entfernt ist.
drill-lesson-nearer = Wähle die Farbe, die zum Großteil des Bretts führt.
drill-lesson-opens = Wähle die Farbe, die an die meisten neuen Felder führt.
drill-own = Hier hast du mal einen Zug verloren. Das Brett ist gespiegelt.
drill-returned = Die ging schon einmal daneben.

drill-clean = Sauber gelöst
drill-finished = Gelöst
drill-up = Weiter zu Stufe { $level }!
drill-down = Zurück auf Stufe { $level }.
drill-to-go = Noch { $more } bis Stufe { $level }.
drill-easier = Diese liegt unter deiner Stufe und bringt dich nicht weiter.
drill-top = Du bist auf der höchsten Stufe.
drill-missed = Nicht auf Anhieb sauber: Sie kommt in ein paar Tagen wieder.
drill-counted = Nur der erste Versuch am Tag zählt.

progress-heading = Züge über Par
progress-empty = Beende ein Spiel ohne Hilfe und sieh, wie nah du an Par kommst.
progress-typical =
    { $over ->
        [0] Meist spielst du genau Par.
        [one] Meist liegst du { $over } Zug über Par.
       *[other] Meist liegst du { $over } Züge über Par.
    }
progress-trend =
    { $over ->
        [0] Zuletzt spielst du Par. Vorher lagst du { $before } darüber.
        [one] Zuletzt liegst du { $over } Zug über Par, vorher { $before }.
       *[other] Zuletzt liegst du { $over } Züge über Par, vorher { $before }.
    }
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game }: genau Par
       *[other] { $game }: { $over } über Par
    }
progress-lost = { $game }: verloren, mindestens { $over } über Par
progress-idle = Dein häufigster Fehler: Du wählst eine Farbe, die nichts holt.
progress-clear = Dein häufigster Fehler: Du übergehst eine Farbe, die du abräumen könntest.
progress-far = Dein häufigster Fehler: Du steuerst nicht das fernste Feld an.
progress-nearer = Dein häufigster Fehler: Du übersiehst die Farbe, die mehr Felder näher bringt.
progress-opens = Dein häufigster Fehler: Du übersiehst die Farbe, die an mehr neue Felder führt.
progress-share =
    { $all ->
        [one] Das betraf deinen einzigen teuren Zug.
       *[other] Das betraf { $moves } deiner { $all } teuren Züge.
    }
progress-practise = Das gezielt üben
