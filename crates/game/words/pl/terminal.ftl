### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = Nowa
key-next = Następne
key-quit = Wyjdź
key-pick = Zagraj
key-costly = Straty
key-choose = Wybierz
key-change = Zmień
key-play = Graj
key-new-custom = Nowa własna gra
key-play-or-review = Gra lub analiza
key-day = Dzień
key-month = Miesiąc
key-progress = Postępy
key-topic = Temat
key-scroll = Przewiń
key-edit = Edytuj
key-keep = Zapisz

window-too-small = Potrzebne jest okno { $needed }, a to ma { $size }. Powiększ je lub zmniejsz czcionkę.
notice-dismissible = { $notice } (Esc ukrywa)
screenshot-read =
    { $colours ->
        [one] Ze zrzutu ekranu odczytano: { $size }, { $colours } kolor.
        [few] Ze zrzutu ekranu odczytano: { $size }, { $colours } kolory.
       *[many] Ze zrzutu ekranu odczytano: { $size }, { $colours } kolorów.
    }
screenshot-doubtful = Część jest niepewna, więc porównaj go z planszą.

number-range = od { $least } do { $most }
locale-about = Auto używa języka systemu.
theme-about = Auto zachowuje tło twojego terminala.
own-colours = Moje kolory
own-about = Wpisz dowolny kolor jako #rrggbb. Powstanie twoja własna paleta.
own-not-a-colour = To nie jest kolor: wpisz #rrggbb.
own-too-few = Ten terminal ma za mało kolorów, by pokazać paletę.
example-code = Kod
example-moves = Z ruchami
example-link = Link
example-tatham = Flood Tathama
open-how = Możesz też wkleić to prosto do gry. Bieżąca gra zostanie zachowana.
share-board-only = Sama plansza
share-sent = Wysłano do schowka.
share-how = Jeśli terminal nie kopiuje, przytrzymaj Shift i zaznacz tekst. Znajomy wklei go do gry.

records-games = Gry
entry = { $summary } · { $date }
records-no-best = Wygraj bez pomocy, by go mieć.
records-more-bests = Jeszcze { $count }: zob. floodit stats
calendar-marks = ★ liczy się do serii   +2 wygrana, 2 ponad par   × porażka   … w toku
progress-marks = ★ par   ■ wygrana   □ z pomocą   × porażka

help-picking = Naciśnij klawisz koloru albo kliknij jego przycisk lub pole. Możesz też wskazać go strzałkami, zobaczyć, co zajmie, i nacisnąć Enter.
help-chart-marks = Im niższy słupek, tym lepiej. Pod nimi × oznacza stratny ruch, a ! ten, który zaprzepaścił wygraną.
help-kept-file = W pliku na tym komputerze. „floodit stats --export” przeniesie je do gry w przeglądarce.
help-stray = A jeśli przypadkiem nacisnę Nowa lub Od nowa?
help-stray-about = Naciśnij z, by wrócić do gry. Niedokończone gry są też w Wynikach.
help-reader = Czy mogę grać z czytnikiem ekranu?
help-reader-about = „floodit --plain” to ta sama gra, wiersz po wierszu.
help-version = Floodit { $version }

plain-welcome = Wpisz nazwę lub klawisz koloru albo help.
plain-help =
    Zalej planszę jednym kolorem, mieszcząc się w limicie. Ruch zmienia kolor fali, a ta wchłania wszystkie przyległe obszary w tym kolorze.
    Aby zrobić ruch, wpisz nazwę koloru, jej początek lub klawisz. Kilka w jednym wierszu to kolejne ruchy.
    colours: klawisz i nazwa każdego koloru.
    touching: ile pól zająłby każdy kolor. look 2: to samo dla jednego koloru.
    board: wszystkie wiersze. row 3: jeden wiersz. cell 3 5: pole w wierszu 3, kolumnie 5.
    status lub pusty wiersz: stan gry.
    undo: cofnij ruch. redo: ponów go.
    hint: kolor, który zaczyna najkrótsze rozwiązanie. finish: całe to rozwiązanie.
    marks: gdzie są pola zaznaczone przez trenera.
    review: po grze, które ruchy nie były idealne i dlaczego. review 7: tylko ruch 7.
    next, previous: w analizie inny stratny ruch. Kolor: co by dał. finish 2: najlepsze rozwiązanie, które się od niego zaczyna. show: lepszy ruch.
    try: graj stąd ponownie, z oceną każdego ruchu. try 7: tuż sprzed ruchu 7.
    restart: ta sama plansza od nowa. new: inna tego rodzaju.
    daily: dzisiejsza plansza dnia. calendar: plansze z tego miesiąca. calendar 1: z poprzedniego.
    method: nawyki, które wygrywają. learn: wypróbuj je. practice: gra z oceną każdego ruchu.
    drill: krótkie zadanie na twoim poziomie. new classic, new bbc: te tryby.
    new custom 10x8 5 easy corner: rozmiar; liczba kolorów; gentle, easy, medium, hard, none lub liczba ruchów; corner lub centre.
    back: wyjdź z analizy lub wróć do opuszczonej gry.
    open, a potem kod, link lub wiadomość od znajomego. friend: analiza jego gry.
    share: kod tej planszy. share moves: z twoimi ruchami.
    records: podsumowanie, rekordy i ostatnie gry. game 2: otwórz drugą z nich.
    progress: twój następny nawyk i ile dzieli cię od wyniku par. practise: ćwiczenia z tego nawyku.
    language en: zmień język. language auto: użyj języka systemu.
    quit: wyjdź. Każdy ruch jest zapisywany.
plain-shape =
    { $rows } { $rows ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    }, { $columns } { $columns ->
        [one] kolumna
        [few] kolumny
       *[many] kolumn
    }, { $colours } { $colours ->
        [one] kolor
        [few] kolory
       *[many] kolorów
    }.
plain-limit = Limit: { $limit }.
plain-no-limit = Bez limitu.
plain-origin = Start: wiersz { $row }, kolumna { $column }.
plain-best = Twój rekord: { $best }.
plain-aided = To gra z pomocą, więc nie daje rekordu.
plain-offer = { $offer }: wpisz { $command }.
plain-free = Fala ma już kolor { LOWER($colour) }. To nic nie kosztuje.
plain-took =
    { $count ->
        [one] Zajęto { $count } pole.
        [few] Zajęto { $count } pola.
       *[many] Zajęto { $count } pól.
    }
plain-after-game = Wpisz review, restart lub new.
plain-in-review = Analiza jest otwarta na „{ $heading }”. Wpisz next, previous, kolor, try lub back.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = Ta gra potoczyła się dalej w innym terminalu.
plain-row = Wiersz { $row }: { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[many] { $count } razy { $colour }
    }
plain-row-taken = Wiersz { $row } zajęto w ruchach { $moves }.
plain-cell = Wiersz { $row }, kolumna { $column }: { $colour }.
plain-cell-flooded = Wiersz { $row }, kolumna { $column }: { $colour }, zalane.
plain-marked =
    { $count ->
        [1] Wiersz { $row }, kolumna { $columns }.
       *[many] Wiersz { $row }, kolumny { $columns }.
    }
plain-one-colour = Plansza ma jeden kolor.
plain-best-in = Rekord ({ $title }): { $best }.
plain-fact = { $label }: { $value }.
plain-game = Gra { $number }: { $title }, { $date }. { $summary }.
plain-calendar = Aby zagrać dowolny dzień, wpisz open i jego kod, np. daily-2026-12-24.

plain-sorry = Nie da się. { $cause }
plain-unknown = { $text } to nie kolor ani polecenie: wpisz help.
plain-ambiguous = { $text } to może być { LOWER($colours) }.
plain-not-a-number = { $text } nie jest liczbą od 1 wzwyż.
plain-limits = Limit to gentle, easy, medium, hard, none lub liczba ruchów.
plain-languages = Po language wpisz { $languages }.
plain-over = Gra skończona: wpisz review, restart lub new.
plain-no-undo = Nie ma ruchu do cofnięcia.
plain-no-redo = Nie ma ruchu do ponowienia.
plain-no-way-back = Nie ma gry, do której można wrócić.
plain-no-review = Analiza jest dostępna po grze.
plain-no-costly = W tym kierunku nie ma stratnego ruchu.
plain-no-finish = Nie ma tu takiego rozwiązania.
plain-no-marks = Nic nie zaznaczono.
plain-no-offer = Tego tu nie ma do wyboru.
plain-no-weakness = Trener nie znalazł jeszcze nic do ćwiczenia.
plain-last-move = Ostatni ruch miał numer { $number }.
plain-last-row = Ostatni wiersz to { $number }.
plain-last-column = Ostatnia kolumna to { $number }.
