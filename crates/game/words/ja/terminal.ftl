### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = 新規
key-next = 次へ
key-quit = 終了
key-pick = 決定
key-costly = 手損
key-choose = 選択
key-change = 変更
key-play = 開始
key-new-custom = 新規カスタム
key-play-or-review = プレイ/検討
key-day = 日
key-month = 月
key-progress = 上達度
key-topic = 項目
key-scroll = 上下
key-edit = 編集
key-keep = 確定

window-too-small = { $needed }の画面が必要ですが、現在は{ $size }です。ウィンドウを広げるか、文字を小さくしてください。
notice-dismissible = { $notice }（Escで閉じる）
screenshot-read = 画像を{ $size }、{ $colours }色と読み取りました。
screenshot-doubtful = 不確かな部分があるので、盤面と見比べてください。

number-range = { $least }～{ $most }
locale-about = 自動ではシステムの言語に従います。
theme-about = 自動ではターミナルの背景をそのまま使います。
own-colours = 自作の色
own-about = 色を#rrggbbの形で入力すると、自作の配色になります。
own-not-a-colour = 色は#rrggbbの形で入力してください。
own-too-few = このターミナルは色数が足りず、配色を表示できません。
example-code = コード
example-moves = 手順つき
example-link = リンク
example-tatham = TathamのFlood
open-how = どれもゲーム画面に直接貼り付けられます。プレイ中のゲームは保存されます。
share-board-only = 盤面のみ
share-sent = クリップボードに送りました。
share-how = コピーされない場合は、Shiftを押しながら文字を選択してください。友達はそれをゲームに貼り付けます。

records-games = ゲーム
entry = { $summary } · { $date }
records-no-best = 補助なしのクリアが対象です。
records-more-bests = ほか{ $count }件：floodit statsを参照
calendar-marks = ★ 連勝の対象   +2 パー+2でクリア   × 失敗   … 中断中
progress-marks = ★ パー   ■ クリア   □ 補助あり   × 失敗

help-picking = 色のキーを押すか、その色のボタンかマスをクリックします。矢印キーで色を指し、取れるマスを確かめてからEnterを押すこともできます。
help-chart-marks = 棒が低いほど良い状態です。下の×は手損、!はクリアを逃した手です。
help-kept-file = このコンピューターのファイルです。「floodit stats --export」でブラウザ版に移せます。
help-stray = 誤って「新規」や「最初から」を押したら？
help-stray-about = zを押すと元のゲームに戻れます。中断したゲームは「記録」にもあります。
help-reader = スクリーンリーダーで遊べますか？
help-reader-about = 「floodit --plain」で、同じゲームを1行ずつ遊べます。
help-version = Floodit { $version }

plain-welcome = 色の名前かキーを入力してください。説明はhelpです。
plain-help =
    上限の手数以内に盤面を1色にしましょう。1手ごとに陣地の色が変わり、接している同じ色のかたまりをすべて取り込みます。
    色の名前、名前の先頭、またはキーを入力して進めます。1行に複数書くと順に選びます。
    colours: 各色のキーと名前。
    touching: 各色で取れるマスの数。look 2: 1色だけ調べる。
    board: すべての行。row 3: 1行だけ。cell 3 5: 3行5列のマス。
    status または空行: 現在の状況。
    undo: 一手戻す。redo: 戻した手をやり直す。
    hint: 最短手順の最初の色。finish: その手順の全体。
    marks: コーチが印をつけたマスの位置。
    review: ゲームの後、最善でなかった手とその理由。review 7: 7手目だけ。
    next, previous: 検討中、別の手損へ。色: 選んだ場合の結果。finish 2: その色から始める最善の手順。show: より良い手。
    try: ここから1手ごとの判定つきで再挑戦。try 7: 7手目の直前から。
    restart: 同じ盤面を最初から。new: 同じ条件の別の盤面。
    daily: 今日のデイリー。calendar: 今月の分。calendar 1: 先月の分。
    method: 勝つための習慣。learn: それを試す。practice: 1手ごとに判定するゲーム。
    drill: レベルに合った短い問題。new classic, new bbc: それぞれのモード。
    new custom 10x8 5 easy corner: 順に、サイズ、色数、上限（gentle、easy、medium、hard、noneか手数）、起点（cornerかcentre）。
    back: 検討を終える、または中断したゲームに戻る。
    open に続けてコード、リンク、友達のメッセージ。friend: 友達のゲームを検討。
    share: この盤面のコード。share moves: 自分の手順つき。
    records: 通算成績、ベスト、最近のゲーム。game 2: その2番目を開く。
    progress: 次の習慣とパーとの差。practise: その習慣のドリル。
    language en: 言語を変更。language auto: システムの言語に従う。
    quit: 終了。1手ごとに保存されています。
plain-shape = { $rows }行、{ $columns }列、{ $colours }色。
plain-limit = 上限{ $limit }手。
plain-no-limit = 上限なし。
plain-origin = 起点は{ $row }行{ $column }列です。
plain-best = ベストは{ $best }です。
plain-aided = 補助ありのため、ベストにはなりません。
plain-offer = { $offer }：{ $command }と入力。
plain-free = 陣地はすでに{ $colour }です。手数は減りません。
plain-took = { $count }マス取りました。
plain-after-game = review、restart、newのどれかを入力。
plain-in-review = 「{ $heading }」を検討中です。next、previous、色、try、backのどれかを入力してください。
plain-finish = { $finish }。{ $colours }。
plain-elsewhere = このゲームは別のターミナルで進んでいます。
plain-row = { $row }行目：{ $cells }。
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $colour }{ $count }マス
    }
plain-row-taken = { $row }行目を取った手は、順に{ $moves }です。
plain-cell = { $row }行{ $column }列：{ $colour }。
plain-cell-flooded = { $row }行{ $column }列：{ $colour }、陣地。
plain-marked = { $row }行目の{ $columns }列（{ $count }マス）。
plain-one-colour = 盤面は1色です。
plain-best-in = { $title }のベスト：{ $best }。
plain-fact = { $label }：{ $value }。
plain-game = ゲーム{ $number }：{ $title }、{ $date }。{ $summary }。
plain-calendar = 好きな日を遊ぶには、openに続けてdaily-2026-12-24のようなコードを入力します。

plain-sorry = すみません。{ $cause }
plain-unknown = { $text }という色やコマンドはありません。説明はhelpです。
plain-ambiguous = { $text }の候補は{ $colours }です。
plain-not-a-number = { $text }は1以上の数ではありません。
plain-limits = 上限はgentle、easy、medium、hard、noneか手数で指定します。
plain-languages = languageに続けて{ $languages }を入力します。
plain-over = ゲームは終了しました。review、restart、newのどれかを入力。
plain-no-undo = 戻せる手がありません。
plain-no-redo = やり直せる手がありません。
plain-no-way-back = 戻れるゲームがありません。
plain-no-review = 検討はゲームの終了後にできます。
plain-no-costly = その方向に手損はありません。
plain-no-finish = ここで示せる手順はありません。
plain-no-marks = 印はありません。
plain-no-offer = ここでは選べません。
plain-no-weakness = 練習する弱点はまだ見つかっていません。
plain-last-move = 最後の手は{ $number }手目です。
plain-last-row = 最後の行は{ $number }行目です。
plain-last-column = 最後の列は{ $number }列目です。
