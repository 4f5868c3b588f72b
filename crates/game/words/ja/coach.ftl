### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = まだ考え中…

reason-idle = { $rival }では何も取れず、{ $colour }なら{ $count }マス取れます。
reason-clear = { $colour }は残りの{ $count }マスを取り切れるので、もう選ばずに済みます。
reason-far = 最も遠いマスまで{ $other }手です。{ $colour }なら{ $count }手に縮まりますが、{ $rival }では近づきません。
reason-nearer = { $colour }なら{ $count }マスが陣地に1手近づきます。{ $rival }では{ $other }マスです。
reason-opens =
    { $other ->
        [0] { $colour }なら新たに{ $count }マスが陣地に接します。{ $rival }では1つもありません。
       *[other] { $colour }なら新たに{ $count }マスが陣地に接します。{ $rival }では{ $other }マスだけです。
    }
reason-none = { $colour }が良い理由は単純な法則では示せません。両方の手順を見てみましょう。

marks-taken =
    { $count ->
        [0] 印はありません。
       *[other] 印：{ $colour }で取れる{ $count }マス。
    }
marks-far = 印：最も遠いマス（{ $row }行{ $column }列）と、そこへの道筋：{ $route }。
marks-nearer = 印：{ $colour }で近づく{ $count }マス。
marks-opens = 印：新たに陣地に接する{ $count }マス。

preview-own = 陣地はすでに{ $colour }です。
preview-takes =
    { $count ->
        [0] { $colour }では何も取れません。
       *[other] { $colour }で{ $count }マス取れます。
    }
preview-perfect =
    { $left ->
        [0] 最善手で、これで盤面が完成します。
       *[other] 最善手です。残り{ $left }手、合計{ $total }手になります。
    }
preview-costly = 1手損です。残り{ $left }手、合計{ $total }手になります。
preview-unproved = その後は残り{ $left }手、合計{ $total }手になります。

offer-watch = { $colour }を再生
offer-undo = この手を戻す
offer-rewind = { $number }手目から再挑戦

hint-finish = { $colour }ならあと{ $moves }手で完成です
hint-finish-unproved = { $colour }ならあと{ $moves }手以内で完成です
hint-no-limit = { $finish }。
hint-spare =
    { $spare ->
        [0] { $finish }。余裕はありません。
       *[other] { $finish }。{ $spare }手余ります。
    }
hint-past-limit = { $finish }が、上限を{ $past }手超えます。
hint-unproved = 未確定：もっと短い手順があるかもしれません。
win-gone = もうクリアできません。

verdict-perfect = { $number }手目は最善でした。
verdict-too-late = { $number }手目は最善ですが、すでにクリアは不可能でした。
verdict-costly = { $colour }は1手損でした。
verdict-slip = { $colour }でクリアを逃しました。
verdict-unproved = { $number }手目は難しくて判定できません。

watch-shortest = 最短手順：{ $moves }手
watch-starting = { $colour }から始める最善の手順：{ $moves }手
watch-unproved = 見つかった最善の手順：{ $moves }手

review-over-par-range = パー+{ $least }～{ $most }
review-over-par-at-most = パー+{ $most }以内
review-all-perfect = すべて最善手でした。
review-costly = 手損は{ $moves }回でした。
review-unproved = { $moves }手が未確定です。
review-slip = { $number }手目でクリアを逃しました。
review-move = { $number }手目：{ $colour }
review-end = 終了
review-move-unproved = 未確定：この局面は難しくて判定できません。
review-move-perfect = 最善です。
review-move-only = 唯一の最善手です。
review-move-as-good = 最善です。{ $colours }でも同じでした。
review-move-costly = 1手損です。最善は{ $colours }でした。
review-move-slip = ここでクリアを逃しました。最善は{ $colours }でした。
review-end-short = あと{ $left }手必要でした。

kind-clear = 色を取り切る
tip-clear = ある色の残りがすべて陣地に接していたら、その色を選びましょう。どのみちあと1回は選ぶので、手損になりません。
kind-far = 最も遠いマスを目指す
tip-far = 最も手数のかかるマス（多くは反対側の角）を探し、そこへの最短の道筋の色を選びましょう。近くのマスは途中で取れます。
kind-nearer = 多くのマスを近づける
tip-nearer = 今取れるマスの先を見ましょう。奥まで伸びる長いかたまりを取ると、その向こうがすべて1手近づきます。
kind-opens = 多くのマスに接する
tip-opens = 陣地に新しく接するマスが最も多くなる色を選びましょう。それが次の手で取れるマスになります。
kind-idle = 必ず何か取る
tip-idle = 陣地に接していない色では何も取れず、1手を使うだけです。
kind-border = 境界を見渡す
tip-border = 決め手がなければ、陣地の境界に最も多く接している色を選びましょう。
