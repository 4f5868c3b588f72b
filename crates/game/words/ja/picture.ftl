### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = 盤面を描く
picture-title = 盤面の確認
picture-reading = 画像を読み取り中…
picture-read = { $width }×{ $height }、{ $colours }色と読み取りました。
picture-shape-doubtful = サイズと色数を確認してください。
picture-doubts = 「?」の{ $count }マスを確認してください。

picture-edit = 盤面を編集
picture-clear = クリア
picture-touch = 色を選んでから、塗るマスを選びます。
picture-keys = キー：矢印で移動、色のキーで塗る、Sで起点を設定、Nで次の「?」へ。
picture-start = 起点
picture-moves-left = 残り手数

picture-board = 編集する盤面
picture-colour = 色{ $symbol }
picture-cell = { $row }行{ $column }列：色{ $symbol }
picture-doubt = 要確認

picture-no-board = 画像に盤面が見つかりません。写っている場合は、幅と高さを指定してください。
picture-no-such-board = そのサイズと色数の盤面は画像にありません。
picture-one-colour = 盤面には2色以上が必要です。
picture-damaged = 画像ファイルではないか、壊れています。
picture-format = このブラウザーでは、この{ $format }画像を開けません。PNGかJPEGで保存してください。
picture-file-too-long = スクリーンショットにしては大きすぎるファイルです。
picture-too-large = 画像が上限の{ $megapixels }メガピクセルを超えています。
