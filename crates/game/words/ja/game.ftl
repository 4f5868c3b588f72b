### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = 陣地; move = 手; par = パー; perfect = 最善; costly = 手損; aided = 補助あり;
# Daily = デイリー; drill = ドリル; streak = 連勝; review = 検討; hint = ヒント; board = 盤面;
# cell = マス; finish = 手順; best = ベスト; Records = 記録.

colour-red = 赤
colour-green = 緑
colour-yellow = 黄
colour-blue = 青
colour-magenta = マゼンタ
colour-cyan = シアン
colour-black = 黒
colour-grey = 灰色
colour-orange = オレンジ
colour-white = 白
colour-brown = 茶色
colour-pink = ピンク
colour-navy = 紺
colour-teal = ティール
colour-lilac = 藤色
colour-lime = ライム
colour-purple = 紫
colour-beige = ベージュ
colour-peach = ピーチ
colour-dark-red = 濃い赤
colour-light-red = 薄い赤
colour-dark-green = 濃い緑
colour-light-green = 薄い緑
colour-dark-yellow = 濃い黄
colour-light-yellow = 薄い黄
colour-dark-blue = 濃い青
colour-light-blue = 薄い青
colour-dark-grey = 濃い灰色
colour-light-grey = 薄い灰色
colour-dark-orange = 濃いオレンジ
colour-light-orange = 薄いオレンジ
colour-dark-brown = 濃い茶色
colour-light-brown = 薄い茶色
colour-dark-pink = 濃いピンク
colour-light-pink = 薄いピンク
colour-dark-purple = 濃い紫
colour-light-purple = 薄い紫
colours-alike = 色{ $first }と色{ $second }は見分けにくいです。
with-symbol = { $name }({ $symbol })

count-moves = { $count }手
count-of = { $count }/{ $all }
list-or = { $rest }か{ $last }
list-separator = { "、" }
sentence-separator = { "" }
date = { $year }年{ $month }月{ $day }日

mode-classic = クラシック
mode-classic-about = 14×14、6色、25手
mode-daily = デイリー
mode-daily-about = 全員共通の盤面、毎日0時に更新
mode-practice = 練習
mode-practice-about = 毎手コーチがつくクラシック
mode-drill = ドリル
mode-bbc = BBC Micro
mode-bbc-about = 15×15、David Payneの原作どおりの盤面と画面
mode-custom = カスタム
mode-custom-about = サイズ、色数、手数を自由に設定
mode-pasted = 貼り付け
mode-streak = { $streak }連勝
mode-unfinished = 中断したゲーム
title-daily = デイリー { $date }
title-practice = 練習：{ $title }
title-shape = { $mode } { $size }、{ $colours }色
title-centred = { $mode } { $size }、{ $colours }色、中央から

goal-corner = 色を選んで、左上の角から陣地を広げましょう。
goal-marked = 色を選んで、印のマスから陣地を広げましょう。
goal-limit = { $limit }手以内に盤面を1色にすればクリアです。
goal-no-limit = 盤面を1色にすればクリアです。
unwinnable = この盤面は{ $limit }手ではクリアできません。パーは{ $par }です。
unwinnable-unproved = この盤面を{ $limit }手で解く手順は見つかっていません。パーは{ $par }です。
doomed = もうクリアできません。残り{ $colours }色に対し、あと{ $moves }手です。
waiting-deal = 盤面を作成中…
waiting-hint = 考え中…
waiting-review = ゲームを検討中…

result-won = クリア！
result-lost = 手数切れ
result-over-par =
    { $over ->
        [0] パー達成
       *[other] パー+{ $over }
    }
result-short = { $moves }手不足
result-about-short = { $moves }手不足
result-won-detail = { $moves }手でクリアしました。
result-lost-detail = 手数切れです。陣地は{ $percent }%でした。
result-conceded-detail = { $moves }手目の後はクリアできませんでした。
result-par = パーは{ $par }です。
picture-key = 明るいマスほど後で取りました。
picture-key-costly = 明るいマスほど後で取りました。赤い丸は手損です。
result-with-par = { $result }、パー{ $par }

announce-start = { $title }。陣地は{ $colour }です。まだ0手です。
announce-move = { $colour }。{ $moves }手目。陣地{ $percent }%。
announce-move-of = { $colour }。{ $limit }手中{ $moves }手目。陣地{ $percent }%。
announce-won = クリア！{ $moves }手です。
announce-lost = 手数切れです。陣地{ $percent }%。
announce-lead = { $lead }。
announce-clears = { $colour }は取り切れます。

daily-offer =
    { $streak ->
        [0] 今日のデイリーへ
       *[other] 今日のデイリーへ · { $streak }連勝中
    }
daily-offer-yesterday = 昨日のデイリーで連勝をつなぐ
daily-next = 次のデイリーは午前0時です。
daily-next-hours = 次のデイリーまで{ $hours }時間。
daily-next-minutes = 次のデイリーまで{ $minutes }分。
daily-retry = 今日中に再挑戦してクリアすれば、連勝に数えます。
daily-still-counts = その日に始めたので、クリアすれば連勝に数えます。
daily-later-try = 再挑戦です。クリアすれば連勝に数えます。
daily-not-from-start = 練習です。連勝に数えるのは1手目からのクリアだけです。
daily-not-today = 今日のデイリーではないため、連勝には数えません。
daily-result-stands = 記録は初回の結果です：{ $result }。
calendar-month = { $year }年{ $month }月
calendar-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
calendar-first-weekday = 7
calendar-day = { $date }：{ $news }
calendar-playing = 中断中
calendar-still-counts = 中断中。クリアすれば連勝に数えます
calendar-won-later = 再挑戦でクリア

challenge-beat = 目標{ $moves }手未満
challenge-match = 目標{ $moves }手
challenge-win = 目標はクリア
challenge-they-won = 友達はこの盤面を{ $moves }手でクリアしました。
challenge-they-lost = 友達はこの盤面で失敗しました。
challenge-ahead = 友達に勝ちました。
challenge-level = 友達と引き分けです。
challenge-behind = 友達の勝ちです。
challenge-lost = 失敗
challenge-both = あなた：{ $mine }。友達：{ $theirs }。
challenge-see = 友達の手順を見る
challenge-warning = 友達の手順を見ると「補助あり」になります。

share-won = { $moves }手でクリア
share-lost = { $moves }手で失敗
share-noted = { $result }（{ $notes }）
share-aided = 補助あり
share-later-try = 再挑戦

summary-won = { $moves }手でクリア
summary-lost = 失敗
summary-playing = { $moves }手目まで
best-over-par =
    { $over ->
        [0] パー
       *[other] パー+{ $over }
    }

notice-cannot-save = ここには保存できません。{ $cause }。
notice-set-aside = 保存データを読めませんでした。{ $cause }。データは{ $place }に退避しました。
notice-newer = 保存データは新しいバージョンのFlooditのものです。上書きを避けるため、何も保存しません。
notice-imported =
    { $games ->
        [0] 読み込みました。新しい終了済みゲームはありません。
       *[other] 終了済みゲームを{ $games }件読み込みました。
    }
document-foreign = Flooditのデータではありません
document-damaged = データが壊れています（{ $detail }）
document-newer = 新しいバージョンのFlooditのデータです
error-import = 読み込めません。{ $cause }。
error-not-imported = 何も読み込みませんでした。
error-no-such-game = そのゲームはもうありません。
error-shape = 盤面は1辺2～64マス、色は2～16色です。
error-limit = 手数の上限は1～99,999です。
error-too-few-moves = { $limit }手以内でクリアできる盤面が見つかりません。見つかった最短の手順は{ $shortest }手です。

read-skipped = { $text }は盤面の一部ではないため省きました。
read-guessed = 2通りに読めるテキストです。{ $size }として読みました。
read-odd-cells = { $text }をマスとして読みましたが、誤記かもしれません。
read-both-cases = { $first }と{ $second }を同じ色として読みました。別の色なら、片方を別の文字にしてください。
read-past-limit = このゲームは上限の{ $limit }手を超えているため、上限なしで開きます。
read-no-board = ゲームコード（classic-7など）、リンク、TathamのゲームID、盤面のどれでもありません。
read-several-boards = 盤面が複数あります。1つだけ貼り付けてください。1つの盤面なら、マスを空白で区切ってください。
read-ragged = { $line }行目は{ $cells }マスですが、上の行は{ $expected }マスです。
read-bad-code = このコードでは開けません：{ $detail }。
read-tatham-seed = これは乱数シードです。Simon TathamのFloodの「Specific…」からゲームIDをコピーしてください。
read-unreadable = 盤面として読めません：{ $detail }。
