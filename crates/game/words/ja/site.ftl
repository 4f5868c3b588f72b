### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

start-no-javascript = FlooditにはJavaScriptが必要ですが、無効です。
start-no-webassembly = Flooditを起動できません。必要なWebAssemblyが、このブラウザでは非対応か無効です。
start-refused = Flooditを起動できません。ブラウザがWebAssemblyエンジンを拒否しました。新しいブラウザでお試しください。
start-not-loaded = Flooditを起動できません。WebAssemblyエンジンなどの読み込みに失敗しました。接続を確認して再読み込みしてください。

browser-storage-full = ブラウザの保存領域がいっぱいです
browser-storage-off = ブラウザの保存領域が無効です
browser-storage-place = ブラウザのローカルストレージの「{ $key }」

language-not-loaded = 言語を読み込めません。接続を確認して再読み込みしてください。
update-ready = Flooditの新しいバージョンがあります。
update-elsewhere = 別のタブでFlooditが更新されました。
update = 更新
