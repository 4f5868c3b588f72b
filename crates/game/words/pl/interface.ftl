### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

modes = Tryby
records = Wyniki
settings = Opcje
help = Pomoc
mode-is = Tryb: { $title }
page-description = Zalej planszę jednym kolorem i zobacz, gdzie tracisz ruchy.
more = Więcej
game = Gra
colours = Kolory

moves = Ruchy
flooded = Zalano
par = Par
best = Rekord
score = Punkty
time = Czas
streak = Seria
limit = Limit
percent = { $percent }%

undo = Cofnij
redo = Ponów
hint = Rada
restart = Od nowa
retry = Powtórz
new-game = Nowa gra
review = Analiza
share = Wyślij
back = Wróć
previous = Poprzedni
next = Następny
previous-costly = Poprzedni stratny ruch
next-costly = Następny stratny ruch
watch = Pokaż
pause = Pauza
play = Start
try-from-here = Graj stąd
take-back = Wróć do tamtej gry
back-to-game = Wróć do swojej gry
reload = Odśwież
close = Zamknij
cancel = Anuluj
dismiss = Ukryj
zoom-in = Powiększ
zoom-out = Pomniejsz

game-left = Masz niedokończoną grę.
aided = Z pomocą
aided-about = Gra z pomocą nie daje rekordu
new-best = Nowy rekord
friend = Znajomy
picture-label = Jak zalewano planszę: im później zajęto pole, tym jest jaśniejsze
touch-explained = Wybierz kolor przyciskami poniżej.
touch-enable = Chcę dotykać pól
badge-hint = Podpowiedź
badge-clears = Można go usunąć
badge-perfect = Tu idealny
badge-costly = Strata ruchu

coach-failed = Trener się nie uruchomił. Sprawdź połączenie i spróbuj ponownie.
page-incomplete = Część gry się nie wczytała. Sprawdź połączenie.

chart-label = Analizowany ruch
chart-caption = Najlepszy możliwy wynik
chart-limit = Limit { $limit }
chart-par = Par { $par }

board-label =
    Plansza, { $rows } { $rows ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } i { $columns } { $columns ->
        [one] kolumna
        [few] kolumny
       *[many] kolumn
    }
cell-flooded = zalane
cell-origin = start
bbc-legend = 1 czerwony, 2 zielony, 3 żółty, 4 niebieski, 5 purpurowy, 6 turkusowy

custom-size = Rozmiar
custom-small = Mały
custom-width = Szerokość
custom-height = Wysokość
custom-ranges = Boki od 2 do 64, od 2 do 16 kolorów.
custom-origin = Start
custom-corner = W rogu
custom-centre = Na środku
custom-limit = Limit ruchów
limit-gentle = Łagodny
limit-easy = Łatwy
limit-medium = Średni
limit-hard = Trudny
limit-moves = Liczba
limit-none = Brak
limit-gentle-about = Zwykle wystarczy zajmować co ruch najwięcej pól.
limit-easy-about = Pięć ruchów więcej niż najkrótsze znalezione rozwiązanie.
limit-medium-about = Dwa ruchy więcej niż najkrótsze znalezione rozwiązanie.
limit-hard-about = Tyle ruchów, ile ma najkrótsze znalezione rozwiązanie.
limit-moves-about = Tyle ruchów, ile chcesz.
limit-none-about = Grasz bez punktów, aż zalejesz całą planszę.
custom-moves = Liczba ruchów
deal = Losuj

calendar = Poprzednie dni
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-about = Wybierz dzień, by zagrać lub obejrzeć grę. Wygrana pokazuje ruchy ponad par, a wypełnione dni liczą się do serii.

open = Otwórz
open-board = Otwórz planszę
open-field = Kod, link, wiadomość od znajomego, ID gry z Flood Simona Tathama lub wiersze planszy
open-picture = Ze zrzutu ekranu…
share-board = Udostępnij planszę
share-moves = Dołącz moje ruchy
share-loopback = Ta strona działa na twoim komputerze, więc udostępniasz kod. Przyjmie go „Otwórz planszę” w każdej kopii Floodit.
share-picture = Udostępnij obraz
share-send = Wyślij…
share-copy = Kopiuj
share-copied = Skopiowano do schowka.
share-not-copied = Przeglądarka nie skopiowała tekstu. Jest zaznaczony: skopiuj go ręcznie.

records-played = Gry
records-won = Wygrane
records-longest-streak = Najdłuższa seria
records-empty = Ukończ grę, a pojawi się tutaj, gotowa do analizy.
records-bests = Rekordy
records-habits = Ostatnio wykorzystane okazje
records-bar-key = Słupek to jedna gra, najnowsza po prawej. W paski: porażka, blady: z pomocą.
records-unfinished = Niedokończone gry
records-past = Poprzednie gry
records-more = Pokaż więcej
records-export = Eksport
records-import = Import
records-moving = Tak przeniesiesz wyniki między przeglądarkami a grą w terminalu. Import dodaje gry i zachowuje wybrane tu opcje.
records-erased = Przeglądarka może usunąć twoje wyniki: Safari robi to po siedmiu dniach używania bez wizyty tutaj, a aplikacja zainstalowana na iPhonie zaczyna od zera. Eksport zachowuje kopię.
records-unreadable-file = Nie można odczytać pliku.

setting-language = Język
setting-theme = Motyw
setting-palette = Paleta
setting-symbols = Symbole na polach
setting-outline = Start i obrys
setting-show-par = Pokazuj par w grze
setting-touch-cells = Dotknięcie pola wybiera jego kolor
choice-auto = Auto
choice-on = Wł.
choice-off = Wył.
theme-light = Jasny
theme-dark = Ciemny
palette-default = Domyślna
palette-soft = Łagodna
palette-bbc = BBC
palette-own = Własna
palette-reset = Resetuj moje kolory
palette-colour = Kolor { $number }
setting-palette-about = Domyślna jest czytelna także przy daltonizmie. Auto używa jej poza BBC Micro i planszami z własnymi kolorami.
setting-symbols-about = Pola pokazują klawisz swojego koloru. Auto: powyżej ośmiu kolorów.
setting-outline-about = Oznacza początek i brzeg fali. Auto: wszędzie poza BBC Micro.

help-rules = Jak grać
help-method = Metoda
help-goal = Zalej całą planszę jednym kolorem, zanim skończą się ruchy.
help-flood = Fala rusza z oznaczonego pola. Wybierz kolor: fala go przyjmie i wchłonie wszystkie przyległe obszary w tym kolorze. Wybór obecnego koloru fali nic nie kosztuje.
help-picture = Mała plansza, na której fala zmienia się z niebieskiej w żółtą i czerwoną, wciąż rosnąc
help-score = Wygrana daje punkt, a każdy niewykorzystany ruch kolejny.
help-par = Najmniejsza liczba ruchów do zalania planszy. Gdy nie jest dowiedziona, widzisz zakres.
help-streak = Kolejne dni z planszą dnia wygraną od pierwszego ruchu. Liczy się każda próba zaczęta tego samego dnia, więc możesz próbować znowu.
help-coach = Trener
help-hint = Podpowiada, jakim kolorem zacząć najkrótsze rozwiązanie i dlaczego.
help-review = Po grze każdy ruch okazuje się idealny albo kosztuje jeden ruch. Poszukaj lepszego koloru i zobacz dlaczego, lub zagraj od tego miejsca.
help-practice = Gra, w której każdy ruch jest oceniany, a ptaszek wskazuje kolor do usunięcia. „Graj stąd” też ją zaczyna.
help-drills = Krótkie plansze do zalania równo w par, z oceną każdego ruchu na bieżąco. Bezbłędne rozwiązania podnoszą poziom, a część zadań pochodzi z twoich stratnych ruchów.
help-chart = Wykres
help-chart-about = Najlepszy wynik możliwy po każdym ruchu. Tam, gdzie przekracza limit, przepadła wygrana.
help-aided = Cofnięcie, podpowiedź lub plansza pokazana przez trenera oznacza grę z pomocą. Taka gra się liczy, ale nie daje rekordu.
help-questions = Pytania
help-winnable = Czy zawsze da się wygrać?
help-winnable-about = Na każdej nowo wylosowanej planszy tak: program najpierw to sprawdza. Jeśli planszy z kodu nie da się wygrać, gra o tym powie.
help-kept = Gdzie są moje wyniki?
help-kept-browser = Tylko w tej przeglądarce, na tym urządzeniu. Eksport w Wynikach zapisuje kopię.
help-keys = Klawisze
help-keys-more-colours = Dalsze kolory
help-keys-step = Poprzedni lub następny ruch
help-keys-costly = Poprzednia lub następna strata
help-about = O grze
help-bbc = Tryb BBC Micro to Floodit Davida Payne’a, z jego ekranem i dokładnie tymi samymi planszami.
help-tatham = W zbiorze łamigłówek Simona Tathama ta gra nazywa się Flood. Jej ID gier działają także tutaj.
help-hardness = Wyznaczenie wartości par jest NP-trudne już od trzech kolorów (Clifford, Jalsenius, Montanaro i Sach, 2012), więc na dużej planszy trener może podać zakres.
help-licence = Floodit to wolne oprogramowanie na licencji MIT lub Apache 2.0. Działa offline i niczego nigdzie nie wysyła.
