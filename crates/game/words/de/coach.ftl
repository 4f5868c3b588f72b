### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Denke noch nach…

reason-idle = { $rival } holt hier kein Feld, { $colour } dagegen { $count }.
reason-clear =
    { $count ->
        [one] { $colour } holt das letzte Feld dieser Farbe. Du brauchst sie nie wieder.
       *[other] { $colour } holt die letzten { $count } Felder dieser Farbe. Du brauchst sie nie wieder.
    }
reason-far =
    { $other ->
        [one] Das fernste Feld ist { $other } Zug entfernt, nach { $colour } nur noch { $count }. { $rival } führt nicht näher heran.
       *[other] Das fernste Feld ist { $other } Züge entfernt, nach { $colour } nur noch { $count }. { $rival } führt nicht näher heran.
    }
reason-nearer =
    { $count ->
        [one] { $colour } bringt { $count } Feld einen Zug näher an die Flut, { $rival } nur { $other }.
       *[other] { $colour } bringt { $count } Felder einen Zug näher an die Flut, { $rival } nur { $other }.
    }
reason-opens =
    Nach { $colour } { $count ->
        [one] grenzt { $count } neues Feld
       *[other] grenzen { $count } neue Felder
    } an die Flut, nach { $rival } { $other ->
        [0] keins
       *[other] nur { $other }
    }.
reason-none = Keine einfache Regel zeigt, warum { $colour } besser ist. Vergleiche die Lösungen.

marks-taken =
    { $count ->
        [0] Nichts ist markiert.
        [one] Markiert: das Feld, das { $colour } holt.
       *[other] Markiert: die { $count } Felder, die { $colour } holt.
    }
marks-far = Markiert: das fernste Feld in Zeile { $row }, Spalte { $column }, und der Weg dorthin: { $route }.
marks-nearer =
    { $count ->
        [one] Markiert: das Feld, das { $colour } näher bringt.
       *[other] Markiert: die { $count } Felder, die { $colour } näher bringt.
    }
marks-opens =
    { $count ->
        [one] Markiert: das Feld, das neu an die Flut grenzen würde.
       *[other] Markiert: die { $count } Felder, die neu an die Flut grenzen würden.
    }

preview-own = { $colour } hat die Flut schon.
preview-takes =
    { $count ->
        [0] { $colour } holt kein Feld.
        [one] { $colour } holt { $count } Feld.
       *[other] { $colour } holt { $count } Felder.
    }
preview-perfect =
    { $left ->
        [0] Das ist perfekt und löst das Brett.
        [one] Das ist perfekt. Danach noch { $left } Zug, insgesamt { $total }.
       *[other] Das ist perfekt. Danach noch { $left } Züge, insgesamt { $total }.
    }
preview-costly = Das kostet einen Zug. Danach noch { $left }, insgesamt { $total }.
preview-unproved = Züge danach: { $left }, insgesamt { $total }.

offer-watch = { $colour } ansehen
offer-undo = Zug zurück
offer-rewind = Zug { $number } nochmal

hint-finish =
    { $moves ->
        [one] { $colour } führt in { $moves } Zug zum Ziel
       *[other] { $colour } führt in { $moves } Zügen zum Ziel
    }
hint-finish-unproved =
    { $moves ->
        [one] { $colour } führt in höchstens { $moves } Zug zum Ziel
       *[other] { $colour } führt in höchstens { $moves } Zügen zum Ziel
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, ohne Reserve.
       *[other] { $finish }, mit { $spare } in Reserve.
    }
hint-past-limit = { $finish }, { $past } über dem Limit.
hint-unproved = Unbewiesen: Vielleicht geht es kürzer.
win-gone = Der Sieg ist vertan.

verdict-perfect = Zug { $number } war perfekt.
verdict-too-late = Zug { $number } war perfekt, aber der Sieg war schon vertan.
verdict-costly = { $colour } kostete einen Zug.
verdict-slip = { $colour } hat den Sieg gekostet.
verdict-unproved = Zug { $number } ist zu schwer zu bewerten.

watch-shortest =
    { $moves ->
        [one] Eine kürzeste Lösung: { $moves } Zug
       *[other] Eine kürzeste Lösung: { $moves } Züge
    }
watch-starting =
    { $moves ->
        [one] Beste Lösung, die mit { $colour } beginnt: { $moves } Zug
       *[other] Beste Lösung, die mit { $colour } beginnt: { $moves } Züge
    }
watch-unproved =
    { $moves ->
        [one] Beste gefundene Lösung: { $moves } Zug
       *[other] Beste gefundene Lösung: { $moves } Züge
    }

review-over-par-range = { $least }–{ $most } über Par
review-over-par-at-most = Höchstens { $most } über Par
review-all-perfect = Jeder Zug war perfekt.
review-costly =
    { $moves ->
        [one] { $moves } Zug war teuer.
       *[other] { $moves } Züge waren teuer.
    }
review-unproved =
    { $moves ->
        [one] { $moves } Zug ist ungeklärt.
       *[other] { $moves } Züge sind ungeklärt.
    }
review-slip = Zug { $number } hat den Sieg gekostet.
review-move = Zug { $number }: { $colour }
review-end = Ende
review-move-unproved = Ungeklärt: Diese Stellung ist zu schwer zu bewerten.
review-move-perfect = Perfekt.
review-move-only = Perfekt, und zwar als einziger Zug.
review-move-as-good = Perfekt. { $colours } war genauso gut.
review-move-costly = Das kostete einen Zug. Perfekt war { $colours }.
review-move-slip = Das kostete den Sieg. Perfekt war { $colours }.
review-end-short = Noch nötige Züge: { $left }.

kind-clear = Eine Farbe abräumen
tip-clear = Grenzen alle übrigen Felder einer Farbe an die Flut, wähle sie. Einmal brauchst du sie ohnehin noch, also kostet das nie einen Zug.
kind-far = Zum fernsten Feld streben
tip-far = Suche das Feld, das die meisten Züge entfernt ist, oft in der Ecke gegenüber, und nimm den kürzesten Weg dorthin. Nahe Felder holst du nebenbei.
kind-nearer = Mehr Felder näher bringen
tip-nearer = Achte nicht nur darauf, was eine Farbe sofort holt. Eine lange Fläche, die weit ins Brett ragt, bringt alles dahinter einen Zug näher.
kind-opens = Mehr Felder berühren
tip-opens = Nimm eher die Farbe, nach der die Flut an die meisten neuen Felder grenzt. Die kann dein nächster Zug holen.
kind-idle = Immer etwas holen
tip-idle = Eine Farbe, die nicht an die Flut grenzt, holt nichts und verbraucht doch einen Zug.
kind-border = Auf den Rand achten
tip-border = Fällt dir sonst nichts auf, wähle die Farbe, die am Rand der Flut am häufigsten ist.
