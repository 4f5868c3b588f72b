### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Jeszcze myślę…

reason-idle = { $rival } nie zajmuje tu żadnego pola, a { LOWER($colour) } zajmuje { $count }.
reason-clear =
    { $count ->
        [one] { $colour } zajmuje swoje ostatnie pole, więc nie będzie już potrzebny.
        [few] { $colour } zajmuje swoje ostatnie { $count } pola, więc nie będzie już potrzebny.
       *[many] { $colour } zajmuje swoje ostatnie { $count } pól, więc nie będzie już potrzebny.
    }
reason-setup =
    { $count ->
        [1] Najpierw { LOWER($colour) }, a potem { LOWER($next) } znika w jednym ruchu.
       *[many] Najpierw { LOWER($colour) }, a potem { LOWER($next) } znikają, każdy w jednym ruchu.
    }
reason-far =
    { $other ->
        [one] Najdalsze pole jest o { $other } ruch stąd. { $colour } skraca to do { $count }, a { LOWER($rival) } wcale.
        [few] Najdalsze pole jest o { $other } ruchy stąd. { $colour } skraca to do { $count }, a { LOWER($rival) } wcale.
       *[many] Najdalsze pole jest o { $other } ruchów stąd. { $colour } skraca to do { $count }, a { LOWER($rival) } wcale.
    }
reason-nearer =
    { $count ->
        [one] { $colour } przybliża { $count } pole o jeden ruch do fali, a { LOWER($rival) } tylko { $other }.
        [few] { $colour } przybliża { $count } pola o jeden ruch do fali, a { LOWER($rival) } tylko { $other }.
       *[many] { $colour } przybliża { $count } pól o jeden ruch do fali, a { LOWER($rival) } tylko { $other }.
    }
reason-opens =
    { $colour } daje fali dostęp do { $count } { $count ->
        [one] nowego pola
        [few] nowych pól
       *[many] nowych pól
    }, a { LOWER($rival) } { $other ->
        [0] do żadnego
       *[many] tylko do { $other }
    }.
reason-pair = { $colour }, a potem { LOWER($next) } dają dostęp do { $count } nowych pól; { LOWER($rival) } z dowolnym ruchem tylko do { $other }.
reason-none = Żadna prosta reguła tego nie tłumaczy. Porównaj rozwiązania: { LOWER($colour) } i { LOWER($rival) }.

marks-taken =
    { $count ->
        [0] Nic nie zaznaczono.
        [one] Zaznaczono pole, które zajmuje { LOWER($colour) }.
        [few] Zaznaczono { $count } pola, które zajmuje { LOWER($colour) }.
       *[many] Zaznaczono { $count } pól, które zajmuje { LOWER($colour) }.
    }
marks-setup = Zaznaczono pola, które potem można usunąć.
marks-far = Zaznaczono najdalsze pole (wiersz { $row }, kolumna { $column }) i drogę do niego: { $route }.
marks-nearer =
    { $count ->
        [one] Zaznaczono pole, które przybliża { LOWER($colour) }.
        [few] Zaznaczono { $count } pola, które przybliża { LOWER($colour) }.
       *[many] Zaznaczono { $count } pól, które przybliża { LOWER($colour) }.
    }
marks-opens =
    { $count ->
        [one] Zaznaczono pole, do którego fala zyska dostęp.
        [few] Zaznaczono { $count } pola, do których fala zyska dostęp.
       *[many] Zaznaczono { $count } pól, do których fala zyska dostęp.
    }

preview-own = Fala ma już kolor { LOWER($colour) }.
preview-takes =
    { $count ->
        [0] { $colour } nic nie zajmuje.
        [one] { $colour } zajmuje { $count } pole.
        [few] { $colour } zajmuje { $count } pola.
       *[many] { $colour } zajmuje { $count } pól.
    }
preview-touches =
    { $count ->
        [one] { $colour } zajmuje { $count } pole i daje dostęp do { $touched }.
        [few] { $colour } zajmuje { $count } pola i daje dostęp do { $touched }.
       *[many] { $colour } zajmuje { $count } pól i daje dostęp do { $touched }.
    }
preview-perfect = To idealny ruch: razem { $total }.
preview-costly = To strata ruchu: razem { $total }.
preview-unproved = Ruchy razem: { $total }.

offer-watch = Pokaż { LOWER($colour) }
offer-reveal = Pokaż mi
offer-rewind = Powtórz ruch { $number }
offer-try = Spróbuj

hint-finish =
    { $moves ->
        [one] { $colour } daje koniec w { $moves } ruchu
        [few] { $colour } daje koniec w { $moves } ruchach
       *[many] { $colour } daje koniec w { $moves } ruchach
    }
hint-finish-unproved =
    { $moves ->
        [one] { $colour } daje koniec w najwyżej { $moves } ruchu
        [few] { $colour } daje koniec w najwyżej { $moves } ruchach
       *[many] { $colour } daje koniec w najwyżej { $moves } ruchach
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, bez zapasu.
       *[many] { $finish }, { $spare } w zapasie.
    }
hint-past-limit = { $finish }, o { $past } ponad limit.
hint-unproved = Bez dowodu: może da się krócej.
win-gone = Wygrana przepadła.

verdict-perfect = Ruch { $number } był idealny.
verdict-too-late = Ruch { $number } był idealny, ale wygrana już przepadła.
verdict-costly = { $colour } to strata ruchu.
verdict-slip = { $colour } zaprzepaścił wygraną.
verdict-unproved = Ruch { $number } zbyt trudno ocenić.
practice-start = Każdy ruch jest oceniany. Ptaszek wskazuje kolor, który możesz usunąć. Przytrzymaj lub wskaż kolor, by zobaczyć, co da.
practice-again = Jeszcze raz ruch { $number }: poszukaj najlepszego koloru.

watch-shortest =
    { $moves ->
        [one] Najkrótsze rozwiązanie: { $moves } ruch
        [few] Najkrótsze rozwiązanie: { $moves } ruchy
       *[many] Najkrótsze rozwiązanie: { $moves } ruchów
    }
watch-starting =
    { $moves ->
        [one] Najpierw { LOWER($colour) }, potem najkrótszą drogą: { $moves } ruch
        [few] Najpierw { LOWER($colour) }, potem najkrótszą drogą: { $moves } ruchy
       *[many] Najpierw { LOWER($colour) }, potem najkrótszą drogą: { $moves } ruchów
    }
watch-unproved =
    { $moves ->
        [one] Najlepsze znane rozwiązanie: { $moves } ruch
        [few] Najlepsze znane rozwiązanie: { $moves } ruchy
       *[many] Najlepsze znane rozwiązanie: { $moves } ruchów
    }

review-over-par-range = { $least }–{ $most } ponad par
review-over-par-at-most = Najwyżej { $most } ponad par
review-all-perfect = Każdy ruch był idealny.
review-costly =
    { $moves ->
        [one] { $moves } ruch był stratny.
        [few] { $moves } ruchy były stratne.
       *[many] { $moves } ruchów było stratnych.
    }
review-unproved =
    { $moves ->
        [one] { $moves } ruch bez oceny.
        [few] { $moves } ruchy bez oceny.
       *[many] { $moves } ruchów bez oceny.
    }
review-slip = Wygrana przepadła w ruchu { $number }.
review-move = Ruch { $number }: { $colour }
review-end = Koniec
review-move-unproved = Bez oceny: ta pozycja jest zbyt trudna.
review-move-perfect = Idealnie.
review-move-only = Idealny ruch, i to jedyny taki.
review-move-as-good = Idealnie. Równie dobry był { LOWER($colours) }.
review-move-costly = Strata ruchu.
review-move-slip = Tu przepadła wygrana.
review-better = Idealny był { LOWER($colours) }.
review-find = Który kolor był lepszy? Wybierz jeden.
review-end-short = Brakujące ruchy: { $left }.

habit-clear = Usuń cały kolor
tip-clear = Gdy wszystkie pozostałe pola koloru stykają się z falą, wybierz go. I tak trzeba go jeszcze raz wybrać, więc nigdy nie tracisz na tym ruchu.
rule-clear = Usuń kolor, jeśli wszystkie jego pola stykają się z falą. Inaczej zajmij najwięcej pól.
habit-opens = Dotykaj najwięcej pól
tip-opens = Gdy nie da się usunąć koloru, wybierz ten, po którym fala dotknie najwięcej nowych pól, a nie ten, który najwięcej zajmie. To je możesz zająć w następnym ruchu.
rule-opens = Usuń kolor, jeśli możesz. Inaczej dotknij najwięcej nowych pól.
habit-ahead = Patrz dwa ruchy naprzód
tip-ahead = Najpierw szukaj ruchu, po którym da się usunąć kolory. Jeśli go nie ma, znajdź parę ruchów, która dotknie najwięcej nowych pól.
rule-ahead = Usuń kolor, jeśli możesz. Inaczej wybierz ruch, po którym usuniesz najwięcej kolorów. Przy remisie dotknij najwięcej nowych pól w dwóch ruchach.
habit-far = Dąż do najdalszego pola
tip-far = Zanim policzysz pola, znajdź to, które dzieli od fali najwięcej ruchów, często w przeciwnym rogu, i przybliż je. Bliskie pola zajmiesz po drodze.
rule-far = Usuń kolor albo wybierz ruch, po którym usuniesz ich najwięcej. Przy remisie przybliż najdalsze pole, a potem dotknij najwięcej nowych pól w dwóch ruchach.
kind-idle = Zawsze coś zajmuj
tip-idle = Kolor, który nie styka się z falą, nic nie zajmuje, a i tak zużywa ruch.
kind-border = Patrz wzdłuż brzegu
tip-border = Gdy nic się nie wyróżnia, wybierz kolor, którego jest najwięcej przy brzegu fali.
method-in-short = By wygrać dziewięć gier na dziesięć: usuwaj kolor, gdy możesz, a inaczej dotykaj najwięcej nowych pól.
method-learn = Poznaj metodę
