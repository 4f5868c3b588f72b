### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = Narysuj planszę
picture-title = Sprawdź planszę
picture-reading = Odczytuję obraz…
picture-read =
    { $colours ->
        [one] Odczytano: { $width }×{ $height }, { $colours } kolor.
        [few] Odczytano: { $width }×{ $height }, { $colours } kolory.
       *[many] Odczytano: { $width }×{ $height }, { $colours } kolorów.
    }
picture-shape-doubtful = Sprawdź rozmiar i liczbę kolorów.
picture-doubts =
    { $count ->
        [one] Sprawdź pole ze znakiem „?”.
        [few] Sprawdź { $count } pola ze znakiem „?”.
       *[many] Sprawdź { $count } pól ze znakiem „?”.
    }

picture-edit = Edytuj planszę
picture-clear = Wyczyść
picture-touch = Wybierz kolor, a potem pola, które mają go dostać.
picture-keys = Klawisze: strzałki przesuwają, klawisz koloru maluje, S ustawia start, N szuka kolejnego „?”.
picture-start = Start
picture-moves-left = Ile ruchów

picture-board = Plansza do edycji
picture-colour = Kolor { $symbol }
picture-cell = Wiersz { $row }, kolumna { $column }: kolor { $symbol }
picture-doubt = niepewny

picture-no-board = Na obrazie nie ma planszy. Jeśli ją widzisz, podaj szerokość i wysokość.
picture-no-such-board = Na obrazie nie ma planszy o takim rozmiarze i liczbie kolorów.
picture-one-colour = Plansza musi mieć co najmniej dwa kolory.
picture-damaged = Ten plik nie jest obrazem lub jest uszkodzony.
picture-format = Ta przeglądarka nie otworzy tego obrazu { $format }. Zapisz go jako PNG lub JPEG.
picture-file-too-long = Ten plik jest za duży jak na zrzut ekranu.
picture-too-large =
    { $megapixels ->
        [one] Ten obraz przekracza limit { $megapixels } megapiksela.
        [few] Ten obraz przekracza limit { $megapixels } megapikseli.
       *[many] Ten obraz przekracza limit { $megapixels } megapikseli.
    }
