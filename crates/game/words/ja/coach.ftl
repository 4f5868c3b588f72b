### The Japanese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = まだ考え中…

reason-idle = { $rival }では何も取れず、{ $colour }なら{ $count }マス取れます。
reason-clear = { $colour }は残りの{ $count }マスを取り切れるので、もう選ばずに済みます。
reason-setup = 先に{ $colour }を選ぶと、{ $next }の{ $count }色を1手ずつで取り切れます。
reason-far = 最も遠いマスまで{ $other }手です。{ $colour }なら{ $count }手に縮まりますが、{ $rival }では近づきません。
reason-nearer = { $colour }なら{ $count }マスが陣地に1手近づきます。{ $rival }では{ $other }マスです。
reason-opens =
    { $other ->
        [0] { $colour }なら新たに{ $count }マスが陣地に接します。{ $rival }では1つもありません。
       *[other] { $colour }なら新たに{ $count }マスが陣地に接します。{ $rival }では{ $other }マスだけです。
    }
reason-pair = { $colour }、{ $next }の順で新たに{ $count }マスに接します。{ $rival }からでは{ $other }マスまでです。
reason-none = 単純な法則では示せません。{ $colour }と{ $rival }の後の手順を比べましょう。

marks-taken =
    { $count ->
        [0] 印はありません。
       *[other] 印：{ $colour }で取れる{ $count }マス。
    }
marks-setup = 印：その後に取り切れるマス。
marks-far = 印：最も遠いマス（{ $row }行{ $column }列）と、そこへの道筋：{ $route }。
marks-nearer = 印：{ $colour }で近づく{ $count }マス。
marks-opens = 印：新たに陣地に接する{ $count }マス。

preview-own = 陣地はすでに{ $colour }です。
preview-takes =
    { $count ->
        [0] { $colour }では何も取れません。
       *[other] { $colour }で{ $count }マス取れます。
    }
preview-touches = { $colour }で{ $count }マス取り、新たに{ $touched }マスに接します。
preview-perfect = 最善手です。合計{ $total }手。
preview-costly = 1手損です。合計{ $total }手。
preview-unproved = 合計{ $total }手になります。

offer-watch = { $colour }を再生
offer-reveal = 答えを見る
offer-rewind = { $number }手目から再挑戦
offer-try = 試す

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
practice-start = 1手ごとに判定します。取り切れる色にはチェックが付きます。色を長押しするか指すと、その結果が見えます。
practice-again = もう一度{ $number }手目です。最善の色を探しましょう。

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
review-move-costly = 1手損です。
review-move-slip = ここでクリアを逃しました。
review-better = 最善は{ $colours }でした。
review-find = どの色が良かったでしょう。選んでみてください。
review-end-short = あと{ $left }手必要でした。

habit-clear = 色を取り切る
tip-clear = ある色の残りがすべて陣地に接していたら、その色を選びましょう。どのみちあと1回は選ぶので、手損になりません。
rule-clear = 残りがすべて陣地に接する色があれば取り切ります。なければ最も多く取れる色を選びます。
habit-opens = 最も多くのマスに接する
tip-opens = 取り切れる色がなければ、最も多く取れる色ではなく、新しく接するマスが最も多い色を選びましょう。それが次の手で取れるマスになります。
rule-opens = 取り切れる色があれば選びます。なければ新しく接するマスが最も多い色を選びます。
habit-ahead = 2手先を読む
tip-ahead = まず、その後に色を取り切れる手を探しましょう。なければ、新しく接するマスが最も多くなる2手を探します。
rule-ahead = 取り切れる色があれば選びます。なければ、その後に最も多くの色を取り切れる手を選びます。同じなら、2手で最も多くのマスに接します。
habit-far = 最も遠いマスを目指す
tip-far = マスを数える前に、最も手数のかかるマスを探して近づきましょう。多くは反対側の角にあります。近いマスは途中で取れます。
rule-far = 取り切れる色か、その後に最も多くの色を取り切れる手を選びます。同じなら最も遠いマスに近づき、次に2手で最も多くのマスに接します。
kind-idle = 必ず何か取る
tip-idle = 陣地に接していない色では何も取れず、1手を使うだけです。
kind-border = 境界を見渡す
tip-border = 決め手がなければ、陣地の境界に最も多く接している色を選びましょう。
method-in-short = 10回に9回勝つコツ：取り切れる色は取り切り、なければ新しく接するマスを最も多くします。
method-learn = コツを学ぶ
