### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Kurze Rätsel zum Lernen, in zehn Stufen
drill-title = Übung, Stufe { $level }
drill-title-mirrored = Übung aus einem Spiel
drill-level = Stufe { $level }
drill-standing = Stufe { $level }, Schritt { $steps } von { $all }
drill-next = Nächste Übung

drill-task =
    { $limit ->
        [one] Flute das Brett in { $limit } Zug.
       *[other] Flute das Brett in { $limit } Zügen.
    }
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
drill-uncounted = Diese Übung ändert keine Stufe.

progress-heading = Züge über Par
progress-wins = Zuletzt gewonnen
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
progress-practise = Das gezielt üben
habit-next = Deine nächste Gewohnheit: { $habit }.
habit-worth =
    { $moves ->
        [one] Das spart etwa { $moves } Zug pro Spiel.
       *[other] Das spart etwa { $moves } Züge pro Spiel.
    }
habit-worth-little = Das spart etwa einen Zug in { $games } Spielen.
habit-waiting = Deine letzten Spiele werden durchgesehen …
habit-too-soon = Nach ein paar weiteren Spielen steht hier deine nächste Gewohnheit.
habit-none = Keine Gewohnheit würde dir klar Züge sparen. Den Rest zeigt die Analyse.
