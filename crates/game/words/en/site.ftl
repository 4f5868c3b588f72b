### What the page says about its own start, storage and updates.

start-no-javascript = Floodit needs JavaScript, which is turned off.
start-no-webassembly = Floodit could not start. It needs WebAssembly, which this browser lacks or has turned off.
start-refused = Floodit could not start. This browser refused its WebAssembly engine; a newer one may do better.
start-not-loaded = Floodit could not start. Its WebAssembly engine or another file did not load. Check the connection and reload.

## Causes and a place, which other messages take as arguments.

browser-storage-full = this browser’s storage is full
browser-storage-off = this browser’s storage is turned off
browser-storage-place = “{ $key }” in this browser’s local storage

##

language-not-loaded = That language did not load. Check the connection and reload.
update-ready = A new version of Floodit is ready.
update-elsewhere = Floodit was updated in another tab.
# A button.
update = Update
