### The Polish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = Floodit wymaga JavaScriptu, który jest wyłączony.
start-no-webassembly = Nie udało się uruchomić Floodit. W tej przeglądarce brak WebAssembly lub jest ono wyłączone.
start-refused = Nie udało się uruchomić Floodit. Przeglądarka odrzuciła silnik WebAssembly; spróbuj w nowszej.
start-not-loaded = Nie udało się uruchomić Floodit. Nie wczytał się silnik WebAssembly lub inny plik. Sprawdź połączenie i odśwież stronę.

browser-storage-full = pamięć przeglądarki jest pełna
browser-storage-off = pamięć przeglądarki jest wyłączona
browser-storage-place = „{ $key }” w pamięci lokalnej przeglądarki

language-not-loaded = Język się nie wczytał. Sprawdź połączenie i odśwież stronę.
update-ready = Nowa wersja Floodit jest gotowa.
update-elsewhere = Zaktualizowano Floodit w innej karcie.
update = Aktualizuj
