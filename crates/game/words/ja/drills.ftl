### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = コツが身につく短い問題、全10レベル
drill-title = ドリル レベル{ $level }
drill-title-mirrored = 実戦ドリル
drill-level = レベル{ $level }
drill-standing = レベル{ $level }、{ $all }段階中{ $steps }
drill-next = 次のドリル

drill-task = { $limit }手で1色にしましょう。
drill-own = 実戦で手損した局面を、左右反転しています。
drill-returned = 以前ミスした問題です。

drill-clean = ノーミス
drill-finished = クリア
drill-up = レベル{ $level }に昇格！
drill-down = レベル{ $level }に戻りました。
drill-to-go = あと{ $more }問でレベル{ $level }です。
drill-easier = 今のレベルより易しいため、昇格には数えません。
drill-top = 最高レベルに達しています。
drill-missed = 初回はノーミスでなかったので、数日後にまた出題します。
drill-counted = 数えるのはその日の初回だけです。
drill-uncounted = このドリルでレベルは変わりません。

progress-heading = パーとの差
progress-wins = 最近のクリア
progress-empty = 補助なしでゲームを終えると、パーとの差がわかります。
progress-typical =
    { $over ->
        [0] ふだんはパーで終えています。
       *[other] ふだんはパー+{ $over }で終えています。
    }
progress-trend =
    { $over ->
        [0] 最近はパーで終えています。以前は+{ $before }でした。
       *[other] 最近はパー+{ $over }で終えています。以前は+{ $before }でした。
    }
progress-game = { $game }、{ $date }
progress-won =
    { $over ->
        [0] { $game }：パー
       *[other] { $game }：パー+{ $over }
    }
progress-lost = { $game }：失敗、パー+{ $over }以上
progress-practise = ドリルで練習する
habit-next = 次の習慣：{ $habit }。
habit-worth = 1ゲームで約{ $moves }手の得になります。
habit-worth-little = { $games }ゲームで約1手の得になります。
habit-waiting = 最近のゲームを調べています…
habit-too-soon = あと数ゲーム遊ぶと、次の習慣がここに出ます。
habit-none = はっきり得になる習慣はもうありません。残りは検討で確かめましょう。
