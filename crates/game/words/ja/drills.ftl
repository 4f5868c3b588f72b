### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = コツが身につく短い問題、全10レベル
drill-invite = ドリルで学ぶ
drill-title = ドリル レベル{ $level }
drill-title-mirrored = 実戦ドリル
drill-title-practice = 弱点ドリル
drill-level = レベル{ $level }
drill-standing = レベル{ $level }、{ $all }段階中{ $steps }
drill-next = 次のドリル

drill-task = { $limit }手で1色にしましょう。
drill-lesson-idle = 陣地に接する色だけを選びます。
drill-lesson-clear = 残りがすべて陣地に接している色を選びます。
drill-lesson-far = 最も手数のかかるマスを目指します。
drill-lesson-nearer = 最も多くのマスが近づく色を選びます。
drill-lesson-opens = 新しく接するマスが最も多い色を選びます。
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

progress-heading = パーとの差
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
progress-idle = 最も多い手損は、何も取れない色を選ぶことです。
progress-clear = 最も多い手損は、取り切れる色を見逃すことです。
progress-far = 最も多い手損は、一番遠いマスを目指さないことです。
progress-nearer = 最も多い手損は、より多くのマスが近づく色を見逃すことです。
progress-opens = 最も多い手損は、新しく接するマスがより多い色を見逃すことです。
progress-share = 手損{ $all }回のうち{ $moves }回がこれでした。
progress-practise = ドリルで練習する
