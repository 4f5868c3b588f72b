### The Spanish translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = Floodit necesita JavaScript, que está desactivado.
start-no-webassembly = Floodit no pudo iniciarse. Necesita WebAssembly, que este navegador no tiene o ha desactivado.
start-refused = Floodit no pudo iniciarse. Este navegador rechazó su motor WebAssembly; prueba con uno más reciente.
start-not-loaded = Floodit no pudo iniciarse. No se cargó su motor WebAssembly u otro archivo. Revisa la conexión y recarga.

browser-storage-full = el almacenamiento del navegador está lleno
browser-storage-off = el almacenamiento del navegador está desactivado
browser-storage-place = «{ $key }» en el almacenamiento local del navegador

language-not-loaded = Ese idioma no se cargó. Revisa la conexión y recarga.
update-ready = Hay una nueva versión de Floodit.
update-elsewhere = Floodit se actualizó en otra pestaña.
update = Actualizar
