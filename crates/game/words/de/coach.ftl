### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Denke noch nach…

reason-idle = { $rival } holt hier kein Feld, { $colour } dagegen { $count }.
reason-clear =
    { $count ->
        [one] { $colour } holt das letzte Feld dieser Farbe. Du brauchst sie nie wieder.
       *[other] { $colour } holt die letzten { $count } Felder dieser Farbe. Du brauchst sie nie wieder.
    }
reason-setup =
    { $count ->
        [one] Erst { $colour }, dann lässt sich { $next } in einem Zug abräumen.
       *[other] Erst { $colour }, dann lassen sich { $next } in je einem Zug abräumen.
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
reason-pair = { $colour } und dann { $next } berühren { $count } neue Felder, { $rival } mit jedem Folgezug nur { $other }.
reason-none = Keine einfache Regel zeigt, warum. Vergleiche die Lösungen nach { $colour } und nach { $rival }.

marks-taken =
    { $count ->
        [0] Nichts ist markiert.
        [one] Markiert: das Feld, das { $colour } holt.
       *[other] Markiert: die { $count } Felder, die { $colour } holt.
    }
marks-setup = Markiert: die Felder, die sich danach abräumen lassen.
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
preview-touches =
    { $count ->
        [one] { $colour } holt { $count } Feld und berührt { $touched } neu.
       *[other] { $colour } holt { $count } Felder und berührt { $touched } neu.
    }
preview-perfect = Das ist perfekt: insgesamt { $total }.
preview-costly = Das kostet einen Zug: insgesamt { $total }.
preview-unproved = Züge insgesamt damit: { $total }.

offer-watch = { $colour } ansehen
offer-reveal = Zeig es mir
offer-rewind = Zug { $number } nochmal
offer-try = Probieren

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
practice-start = Jeder Zug wird bewertet. Ein Haken zeigt eine Farbe, die du abräumen kannst. Halte eine Farbe oder zeige darauf, um ihre Wirkung zu sehen.
practice-again = Nochmal Zug { $number }: Suche die beste Farbe.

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
review-move-costly = Das kostete einen Zug.
review-move-slip = Das kostete den Sieg.
review-better = Perfekt war { $colours }.
review-find = Welche Farbe war besser? Wähle eine.
review-end-short = Noch nötige Züge: { $left }.

habit-clear = Eine Farbe abräumen
tip-clear = Grenzen alle übrigen Felder einer Farbe an die Flut, wähle sie. Einmal brauchst du sie ohnehin noch, also kostet das nie einen Zug.
rule-clear = Räume eine Farbe ab, wenn all ihre Felder an die Flut grenzen. Sonst hole die meisten Felder.
habit-opens = Die meisten Felder berühren
tip-opens = Lässt sich keine Farbe abräumen, nimm die, nach der die Flut an die meisten neuen Felder grenzt, nicht die, die am meisten holt. Die kann dein nächster Zug holen.
rule-opens = Räume eine Farbe ab, wenn es geht. Sonst berühre die meisten neuen Felder.
habit-ahead = Zwei Züge vorausschauen
tip-ahead = Suche zuerst einen Zug, nach dem sich Farben abräumen lassen. Sonst finde die zwei Züge, die zusammen die meisten neuen Felder berühren.
rule-ahead = Räume eine Farbe ab, wenn es geht. Sonst wähle den Zug, nach dem sich die meisten abräumen lassen. Bei Gleichstand berühre in zwei Zügen die meisten neuen Felder.
habit-far = Zum fernsten Feld streben
tip-far = Bevor du Felder zählst, suche das, das die meisten Züge entfernt ist, oft in der Ecke gegenüber, und hole es näher. Nahe Felder kommen unterwegs dazu.
rule-far = Räume eine Farbe ab oder wähle den Zug, nach dem sich die meisten abräumen lassen. Bei Gleichstand hole das fernste Feld näher, dann berühre in zwei Zügen die meisten neuen Felder.
kind-idle = Immer etwas holen
tip-idle = Eine Farbe, die nicht an die Flut grenzt, holt nichts und verbraucht doch einen Zug.
kind-border = Auf den Rand achten
tip-border = Fällt dir sonst nichts auf, wähle die Farbe, die am Rand der Flut am häufigsten ist.
method-in-short = So gewinnst du neun von zehn Spielen: Räume Farben ab, wenn es geht, und berühre sonst die meisten neuen Felder.
method-learn = Methode lernen
