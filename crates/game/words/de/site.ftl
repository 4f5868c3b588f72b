### The German translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = Floodit braucht JavaScript, doch es ist deaktiviert.
start-no-webassembly = Floodit konnte nicht starten. Es braucht WebAssembly, das in diesem Browser fehlt oder deaktiviert ist.
start-refused = Floodit konnte nicht starten. Dieser Browser lehnt die WebAssembly-Engine ab; ein neuerer kann helfen.
start-not-loaded = Floodit konnte nicht starten. Die WebAssembly-Engine oder eine andere Datei wurde nicht geladen. Prüfe die Verbindung und lade neu.

browser-storage-full = Der Browserspeicher ist voll
browser-storage-off = Der Browserspeicher ist deaktiviert
browser-storage-place = „{ $key }“ im lokalen Speicher des Browsers

language-not-loaded = Die Sprache wurde nicht geladen. Prüfe die Verbindung und lade neu.
update-ready = Eine neue Floodit-Version ist bereit.
update-elsewhere = Ein anderer Tab hat Floodit aktualisiert.
update = Aktualisieren
