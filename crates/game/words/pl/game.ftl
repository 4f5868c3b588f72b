### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = fala, zalać; move = ruch; par = par; perfect = idealny; costly = stratny;
# aided = z pomocą; Daily = plansza dnia; drill = ćwiczenie; streak = seria; review = analiza;
# hint = podpowiedź (Rada on its button); board = plansza; cell = pole; finish = rozwiązanie;
# best = rekord; Records = Wyniki. Colour names are masculine adjectives, agreeing with “kolor”.

colour-red = Czerwony
colour-green = Zielony
colour-yellow = Żółty
colour-blue = Niebieski
colour-magenta = Purpurowy
colour-cyan = Turkusowy
colour-black = Czarny
colour-grey = Szary
colour-orange = Pomarańczowy
colour-white = Biały
colour-brown = Brązowy
colour-pink = Różowy
colour-navy = Granatowy
colour-teal = Morski
colour-lilac = Liliowy
colour-lime = Limonkowy
colour-purple = Fioletowy
colour-beige = Beżowy
colour-peach = Brzoskwiniowy
colour-dark-red = Ciemnoczerwony
colour-light-red = Jasnoczerwony
colour-dark-green = Ciemnozielony
colour-light-green = Jasnozielony
colour-dark-yellow = Ciemnożółty
colour-light-yellow = Jasnożółty
colour-dark-blue = Ciemnoniebieski
colour-light-blue = Jasnoniebieski
colour-dark-grey = Ciemnoszary
colour-light-grey = Jasnoszary
colour-dark-orange = Ciemnopomarańczowy
colour-light-orange = Jasnopomarańczowy
colour-dark-brown = Ciemnobrązowy
colour-light-brown = Jasnobrązowy
colour-dark-pink = Ciemnoróżowy
colour-light-pink = Jasnoróżowy
colour-dark-purple = Ciemnofioletowy
colour-light-purple = Jasnofioletowy
colours-alike = Kolory { $first } i { $second } trudno odróżnić.
with-symbol = { $name } ({ $symbol })

count-moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
count-of = { $count } z { $all }
list-or = { $rest } lub { $last }
list-separator = { ", " }
sentence-separator = { " " }
date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

mode-classic = Klasyczna
mode-classic-about = 14×14, sześć kolorów, 25 ruchów
mode-daily = Plansza dnia
mode-daily-about = Jedna dla wszystkich, nowa o północy
mode-practice = Trening
mode-practice-about = Gra klasyczna z trenerem przy każdym ruchu
mode-drill = Ćwiczenia
mode-bbc = BBC Micro
mode-bbc-about = 15×15, plansze i wygląd z oryginału Davida Payne’a
mode-custom = Własna
mode-custom-about = Twój rozmiar, kolory i limit
mode-pasted = Wklejona
mode-streak = Seria { $streak }
mode-unfinished = Niedokończona gra
title-daily = Plansza dnia, { $date }
title-practice = Trening: { $title }
title-shape =
    { $colours ->
        [one] { $mode } { $size }, { $colours } kolor
        [few] { $mode } { $size }, { $colours } kolory
       *[many] { $mode } { $size }, { $colours } kolorów
    }
title-centred =
    { $colours ->
        [one] { $mode } { $size }, { $colours } kolor, od środka
        [few] { $mode } { $size }, { $colours } kolory, od środka
       *[many] { $mode } { $size }, { $colours } kolorów, od środka
    }

goal-corner = Wybieraj kolory i zalewaj od lewego górnego rogu.
goal-marked = Wybieraj kolory i zalewaj od oznaczonego pola.
goal-limit =
    { $limit ->
        [one] Zalej planszę jednym kolorem. Masz { $limit } ruch.
        [few] Zalej planszę jednym kolorem. Masz { $limit } ruchy.
       *[many] Zalej planszę jednym kolorem. Masz { $limit } ruchów.
    }
goal-no-limit = Zalej planszę jednym kolorem.
unwinnable =
    { $limit ->
        [one] Tej planszy nie da się zalać w { $limit } ruchu: par to { $par }.
        [few] Tej planszy nie da się zalać w { $limit } ruchach: par to { $par }.
       *[many] Tej planszy nie da się zalać w { $limit } ruchach: par to { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] Nie wiadomo, jak zalać tę planszę w { $limit } ruchu: par to { $par }.
        [few] Nie wiadomo, jak zalać tę planszę w { $limit } ruchach: par to { $par }.
       *[many] Nie wiadomo, jak zalać tę planszę w { $limit } ruchach: par to { $par }.
    }
doomed =
    Tej gry nie da się wygrać: masz jeszcze { $colours } { $colours ->
        [one] kolor
        [few] kolory
       *[many] kolorów
    }, a tylko { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }.
waiting-deal = Losuję planszę…
waiting-hint = Myślę…
waiting-review = Analizuję twoją grę…

result-won = Wygrana!
result-lost = Koniec ruchów
result-over-par =
    { $over ->
        [0] Równo par
       *[many] { $over } ponad par
    }
result-short =
    { $moves ->
        [one] Zabrakło { $moves } ruchu
        [few] Zabrakło { $moves } ruchów
       *[many] Zabrakło { $moves } ruchów
    }
result-about-short = Zabrakło { $moves } ruchów
result-won-detail =
    { $moves ->
        [one] Wygrywasz w { $moves } ruchu.
        [few] Wygrywasz w { $moves } ruchach.
       *[many] Wygrywasz w { $moves } ruchach.
    }
result-lost-detail = Koniec ruchów, zalano { $percent }%.
result-conceded-detail = Po ruchu { $moves } nie dało się już wygrać.
result-par = Par to { $par }.
picture-key = Jaśniejsze pola zajęto później.
picture-key-costly = Jaśniejsze pola zajęto później. Czerwone to stratne ruchy.
result-with-par = { $result }, par { $par }

announce-start = { $title }. Fala ma kolor { LOWER($colour) }. Jeszcze bez ruchów.
announce-move = { $colour }. Ruch { $moves }. Zalano { $percent }%.
announce-move-of = { $colour }. Ruch { $moves } z { $limit }. Zalano { $percent }%.
announce-won =
    { $moves ->
        [one] Wygrana! { $moves } ruch.
        [few] Wygrana! { $moves } ruchy.
       *[many] Wygrana! { $moves } ruchów.
    }
announce-lost = Koniec ruchów. Zalano { $percent }%.
announce-lead = { $lead }.
announce-clears = { $colour } można usunąć w całości.

daily-offer =
    { $streak ->
        [0] Zagraj planszę dnia
       *[many] Zagraj planszę dnia · Seria { $streak }
    }
daily-offer-yesterday = Dokończ wczorajszą planszę dla serii
daily-next = Nowa plansza dnia o północy.
daily-next-hours =
    { $hours ->
        [one] Nowa plansza za { $hours } godzinę.
        [few] Nowa plansza za { $hours } godziny.
       *[many] Nowa plansza za { $hours } godzin.
    }
daily-next-minutes =
    { $minutes ->
        [one] Nowa plansza za { $minutes } minutę.
        [few] Nowa plansza za { $minutes } minuty.
       *[many] Nowa plansza za { $minutes } minut.
    }
daily-retry = Spróbuj znowu: dzisiejsza wygrana nadal liczy się do serii.
daily-still-counts = Ta gra zaczęła się w swoim dniu, więc wygrana nadal liczy się do serii.
daily-later-try = Kolejna próba. Wygrana nadal liczy się do serii.
daily-not-from-start = Trening. Do serii liczy się tylko wygrana od pierwszego ruchu.
daily-not-today = To nie jest dzisiejsza plansza, więc nie liczy się do serii.
daily-result-stands = Liczy się pierwszy wynik: { $result }.
calendar-month =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }
calendar-weekday =
    { $weekday ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }
calendar-first-weekday = 1
calendar-day = { $date }: { $news }
calendar-playing = W toku
calendar-still-counts = W toku, wygrana nadal liczy się do serii
calendar-won-later = Wygrana w kolejnej próbie

challenge-beat = Pobij { $moves }
challenge-match = Wyrównaj { $moves }
challenge-win = Wygraj tę grę
challenge-they-won =
    { $moves ->
        [one] Znajomy zalał tę planszę w { $moves } ruchu.
        [few] Znajomy zalał tę planszę w { $moves } ruchach.
       *[many] Znajomy zalał tę planszę w { $moves } ruchach.
    }
challenge-they-lost = Znajomy tu przegrał.
challenge-ahead = Wygrywasz ze znajomym.
challenge-level = Remisujesz ze znajomym.
challenge-behind = Znajomemu poszło lepiej.
challenge-lost = Porażka
challenge-both = Ty: { $mine }. Znajomy: { $theirs }.
challenge-see = Zobacz jego ruchy
challenge-warning = Podejrzenie jego ruchów liczy się jako pomoc.

share-won =
    { $moves ->
        [one] Wygrana w { $moves } ruchu
        [few] Wygrana w { $moves } ruchach
       *[many] Wygrana w { $moves } ruchach
    }
share-lost =
    { $moves ->
        [one] Porażka po { $moves } ruchu
        [few] Porażka po { $moves } ruchach
       *[many] Porażka po { $moves } ruchach
    }
share-noted = { $result } ({ $notes })
share-aided = z pomocą
share-later-try = kolejna próba

summary-won = Wygrana: { $moves }
summary-lost = Porażka
summary-playing =
    { $moves ->
        [one] Po { $moves } ruchu
        [few] Po { $moves } ruchach
       *[many] Po { $moves } ruchach
    }
best-over-par =
    { $over ->
        [0] Par
       *[many] Par +{ $over }
    }

notice-cannot-save = Floodit nie może tu zapisywać: { $cause }.
notice-set-aside = Nie udało się odczytać zapisu: { $cause }. Odłożono go jako { $place }.
notice-newer = Zapis pochodzi z nowszej wersji Floodit. Pozostanie nietknięty, więc nic nie będzie zapisywane.
notice-imported =
    { $games ->
        [0] Zaimportowano. Brak nowych ukończonych gier.
        [one] Zaimportowano { $games } ukończoną grę.
        [few] Zaimportowano { $games } ukończone gry.
       *[many] Zaimportowano { $games } ukończonych gier.
    }
document-foreign = to nie jest plik Floodit
document-damaged = plik jest uszkodzony ({ $detail })
document-newer = plik pochodzi z nowszej wersji Floodit
error-import = Nie można zaimportować: { $cause }.
error-not-imported = Niczego nie zaimportowano.
error-no-such-game = Tej gry już tu nie ma.
error-shape = Plansza ma boki od 2 do 64 pól i od 2 do 16 kolorów.
error-limit = Limit to od 1 do 99 999 ruchów.
error-too-few-moves =
    { $limit ->
        [one] Nie znaleziono planszy do zalania w { $limit } ruchu: najkrótsze znalezione rozwiązanie ma ich { $shortest }.
        [few] Nie znaleziono planszy do zalania w { $limit } ruchach: najkrótsze znalezione rozwiązanie ma ich { $shortest }.
       *[many] Nie znaleziono planszy do zalania w { $limit } ruchach: najkrótsze znalezione rozwiązanie ma ich { $shortest }.
    }

read-skipped = Pominięto { $text }, bo to nie część planszy.
read-guessed = Tekst można odczytać na dwa sposoby. Przyjęto { $size }.
read-odd-cells = { $text } odczytano jako pola, ale to może być literówka.
read-both-cases = { $first } i { $second } odczytano jako jeden kolor. Jeśli się różnią, oznacz jeden inną literą.
read-past-limit = W tej grze przekroczono limit ({ $limit }), więc otwiera się bez limitu.
read-no-board = To nie kod gry (np. classic-7), link, ID gry Tathama ani plansza.
read-several-boards = Tekst zawiera kilka plansz: wklej jedną. Jeśli to jedna, rozdziel pola spacjami.
read-ragged =
    { $cells ->
        [one] Wiersz { $line } ma { $cells } pole, a wiersze powyżej po { $expected }.
        [few] Wiersz { $line } ma { $cells } pola, a wiersze powyżej po { $expected }.
       *[many] Wiersz { $line } ma { $cells } pól, a wiersze powyżej po { $expected }.
    }
read-bad-code = Ten kod nie otwiera gry: { $detail }.
read-tatham-seed = To ziarno losowania. W grze Flood Simona Tathama skopiuj ID gry z okna „Specific…”.
read-unreadable = Nie da się z tego odczytać planszy: { $detail }.
