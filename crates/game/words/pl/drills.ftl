### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Krótkie zadania do nauki, 10 poziomów
drill-title = Ćwiczenie, poziom { $level }
drill-title-mirrored = Ćwiczenie z gry
drill-level = Poziom { $level }
drill-standing = Poziom { $level }, krok { $steps } z { $all }
drill-next = Następne

drill-task =
    { $limit ->
        [one] Zalej planszę w { $limit } ruchu.
        [few] Zalej planszę w { $limit } ruchach.
       *[many] Zalej planszę w { $limit } ruchach.
    }
drill-own = Tu w grze uciekł ci ruch. Plansza jest w lustrzanym odbiciu.
drill-returned = Poprzednio się nie udało.

drill-clean = Bezbłędnie
drill-finished = Ukończone
drill-up = Awans na poziom { $level }!
drill-down = Powrót na poziom { $level }.
drill-to-go = Jeszcze { $more } do poziomu { $level }.
drill-easier = To poniżej twojego poziomu, więc nie przybliża awansu.
drill-top = Jesteś na najwyższym poziomie.
drill-missed = Pierwsza próba nie była bezbłędna, więc zadanie wróci za kilka dni.
drill-counted = Liczy się tylko pierwsza próba dnia.
drill-uncounted = To ćwiczenie nie zmienia poziomu.

progress-heading = Ruchy ponad par
progress-wins = Ostatnio wygrane
progress-empty = Ukończ grę bez pomocy, by zobaczyć, ile dzieli cię od wyniku par.
progress-typical =
    { $over ->
        [0] Zwykle grasz równo par.
        [one] Zwykle kończysz { $over } ruch ponad par.
        [few] Zwykle kończysz { $over } ruchy ponad par.
       *[many] Zwykle kończysz { $over } ruchów ponad par.
    }
progress-trend =
    { $over ->
        [0] Ostatnio grasz równo par. Wcześniej: { $before } ponad par.
        [one] Ostatnio kończysz { $over } ruch ponad par. Wcześniej: { $before }.
        [few] Ostatnio kończysz { $over } ruchy ponad par. Wcześniej: { $before }.
       *[many] Ostatnio kończysz { $over } ruchów ponad par. Wcześniej: { $before }.
    }
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game }: równo par
       *[many] { $game }: { $over } ponad par
    }
progress-lost = { $game }: porażka, co najmniej { $over } ponad par
progress-practise = Przećwicz to
habit-next = Twój następny nawyk: { $habit }.
habit-worth =
    { $moves ->
        [one] Oszczędza około { $moves } ruchu na grę.
        [few] Oszczędza około { $moves } ruchów na grę.
       *[many] Oszczędza około { $moves } ruchów na grę.
    }
habit-worth-little = Oszczędza około jednego ruchu w { $games } grach.
habit-waiting = Przeglądam twoje ostatnie gry…
habit-too-soon = Zagraj jeszcze kilka gier, a pojawi się tu twój następny nawyk.
habit-none = Żaden nawyk nie oszczędziłby ci wyraźnie ruchów. Resztę pokazuje analiza.
