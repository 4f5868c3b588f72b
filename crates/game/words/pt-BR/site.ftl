### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = O Floodit precisa de JavaScript, que está desativado.
start-no-webassembly = O Floodit não iniciou. Ele precisa de WebAssembly, que este navegador não tem ou desativou.
start-refused = O Floodit não iniciou. Este navegador recusou o motor WebAssembly; um mais novo pode funcionar.
start-not-loaded = O Floodit não iniciou. O motor WebAssembly ou outro arquivo não carregou. Verifique a conexão e atualize a página.

browser-storage-full = o armazenamento do navegador está cheio
browser-storage-off = o armazenamento do navegador está desativado
browser-storage-place = “{ $key }” no armazenamento local do navegador

language-not-loaded = Esse idioma não carregou. Verifique a conexão e atualize a página.
update-ready = Há uma nova versão do Floodit.
update-elsewhere = O Floodit foi atualizado em outra aba.
update = Atualizar
