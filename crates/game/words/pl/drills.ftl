### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Krótkie zadania do nauki, 10 poziomów
drill-invite = Ucz się na ćwiczeniach
drill-title = Ćwiczenie, poziom { $level }
drill-title-mirrored = Ćwiczenie z gry
drill-title-practice = Ćwiczenie techniki
drill-level = Poziom { $level }
drill-standing = Poziom { $level }, krok { $steps } z { $all }
drill-next = Następne

drill-task =
    { $limit ->
        [one] Zalej planszę w { $limit } ruchu.
        [few] Zalej planszę w { $limit } ruchach.
       *[many] Zalej planszę w { $limit } ruchach.
    }
drill-lesson-idle = Wybieraj tylko kolory stykające się z falą.
drill-lesson-clear = Gdy cała reszta koloru styka się z falą, wybierz go.
drill-lesson-far = Idź do pola odległego o najwięcej ruchów.
drill-lesson-nearer = Wybierz kolor, który przybliża najwięcej pól.
drill-lesson-opens = Wybierz kolor, który otwiera najwięcej nowych pól.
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

progress-heading = Ruchy ponad par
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
progress-idle = Najwięcej tracisz, wybierając kolor, który nic nie zajmuje.
progress-clear = Najwięcej tracisz, pomijając kolor, który można usunąć w całości.
progress-far = Najwięcej tracisz, nie idąc do najdalszego pola.
progress-nearer = Najwięcej tracisz, pomijając kolor, który przybliża więcej pól.
progress-opens = Najwięcej tracisz, pomijając kolor, który otwiera więcej nowych pól.
progress-share =
    { $all ->
        [one] To twój jedyny stratny ruch.
        [few] To { $moves } z { $all } twoich stratnych ruchów.
       *[many] To { $moves } z { $all } twoich stratnych ruchów.
    }
progress-practise = Przećwicz to
