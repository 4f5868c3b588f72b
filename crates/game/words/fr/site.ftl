### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = Floodit a besoin de JavaScript, qui est désactivé.
start-no-webassembly = Floodit n’a pas pu démarrer. Il lui faut WebAssembly, absent ou désactivé dans ce navigateur.
start-refused = Floodit n’a pas pu démarrer. Ce navigateur a refusé son moteur WebAssembly ; essayez-en un plus récent.
start-not-loaded = Floodit n’a pas pu démarrer. Son moteur WebAssembly ou un autre fichier ne s’est pas chargé. Vérifiez la connexion et rechargez.

browser-storage-full = le stockage du navigateur est plein
browser-storage-off = le stockage du navigateur est désactivé
browser-storage-place = « { $key } » dans le stockage local du navigateur

language-not-loaded = Cette langue ne s’est pas chargée. Vérifiez la connexion et rechargez.
update-ready = Une mise à jour de Floodit est prête.
update-elsewhere = Floodit a été mis à jour dans un autre onglet.
update = Installer
