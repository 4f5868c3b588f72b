### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

coach-thinking = Ainda pensando…

reason-idle = O { LOWER($rival) } não pega nada aqui, mas o { LOWER($colour) } pega { $count }.
reason-clear =
    { $count ->
        [one] O { LOWER($colour) } pega a última casa da cor, e você não precisa mais dele.
       *[other] O { LOWER($colour) } pega as últimas { $count } casas da cor, e você não precisa mais dele.
    }
reason-setup =
    { $count ->
        [one] Primeiro o { LOWER($colour) }, e depois o { LOWER($next) } sai em uma jogada.
       *[other] Primeiro o { LOWER($colour) }, e depois { LOWER($next) } saem em uma jogada cada.
    }
reason-far =
    { $other ->
        [one] A casa mais distante está a { $other } jogada. O { LOWER($colour) } a deixa a { $count }; o { LOWER($rival) } não a aproxima.
       *[other] A casa mais distante está a { $other } jogadas. O { LOWER($colour) } a deixa a { $count }; o { LOWER($rival) } não a aproxima.
    }
reason-nearer =
    { $count ->
        [one] O { LOWER($colour) } deixa { $count } casa uma jogada mais perto da maré; o { LOWER($rival) }, só { $other }.
       *[other] O { LOWER($colour) } deixa { $count } casas uma jogada mais perto da maré; o { LOWER($rival) }, só { $other }.
    }
reason-opens =
    { $count ->
        [one] Com o { LOWER($colour) }, { $count } casa nova toca a maré
       *[other] Com o { LOWER($colour) }, { $count } casas novas tocam a maré
    }; com o { LOWER($rival) }, { $other ->
        [0] nenhuma
       *[other] só { $other }
    }.
reason-pair = { $colour } e depois { LOWER($next) } tocam { $count } casas novas; { LOWER($rival) } e qualquer outra cor, só { $other }.
reason-none = Nenhuma regra simples explica. Compare os finais após o { LOWER($colour) } e após o { LOWER($rival) }.

marks-taken =
    { $count ->
        [0] Nada está marcado.
        [one] Marcada: a casa que o { LOWER($colour) } pega.
       *[other] Marcadas: as { $count } casas que o { LOWER($colour) } pega.
    }
marks-setup = Marcadas: as casas que depois podem ser eliminadas.
marks-far = Marcadas: a casa mais distante, na linha { $row }, coluna { $column }, e a rota até ela: { $route }.
marks-nearer =
    { $count ->
        [one] Marcada: a casa que o { LOWER($colour) } aproxima.
       *[other] Marcadas: as { $count } casas que o { LOWER($colour) } aproxima.
    }
marks-opens =
    { $count ->
        [one] Marcada: a casa que passaria a tocar a maré.
       *[other] Marcadas: as { $count } casas que passariam a tocar a maré.
    }

preview-own = A cor da maré já é { LOWER($colour) }.
preview-takes =
    { $count ->
        [0] O { LOWER($colour) } não pega nada.
        [one] O { LOWER($colour) } pega { $count } casa.
       *[other] O { LOWER($colour) } pega { $count } casas.
    }
preview-touches =
    { $count ->
        [one] O { LOWER($colour) } pega { $count } casa e passa a tocar { $touched }.
       *[other] O { LOWER($colour) } pega { $count } casas e passa a tocar { $touched }.
    }
preview-perfect = É perfeito: { $total } no total.
preview-costly = Custa uma jogada: { $total } no total.
preview-unproved = Jogadas no total com ele: { $total }.

offer-watch = Ver { LOWER($colour) }
offer-reveal = Mostre-me
offer-rewind = Voltar à jogada { $number }
offer-try = Tentar

hint-finish =
    { $moves ->
        [one] O { LOWER($colour) } termina em { $moves } jogada
       *[other] O { LOWER($colour) } termina em { $moves } jogadas
    }
hint-finish-unproved =
    { $moves ->
        [one] O { LOWER($colour) } termina em até { $moves } jogada
       *[other] O { LOWER($colour) } termina em até { $moves } jogadas
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, sem folga.
       *[other] { $finish }, com { $spare } de folga.
    }
hint-past-limit = { $finish }, { $past } além do limite.
hint-unproved = Sem prova: pode haver um caminho mais curto.
win-gone = A vitória escapou.

verdict-perfect = A jogada { $number } foi perfeita.
verdict-too-late = A jogada { $number } foi perfeita, mas a vitória já tinha escapado.
verdict-costly = O { LOWER($colour) } custou uma jogada.
verdict-slip = O { LOWER($colour) } deixou a vitória escapar.
verdict-unproved = A jogada { $number } é difícil demais de avaliar.
practice-start = Cada jogada é avaliada. Um visto marca a cor que você pode eliminar. Segure ou aponte uma cor para ver o que ela faria.
practice-again = De novo a jogada { $number }: procure a melhor cor.

watch-shortest =
    { $moves ->
        [one] Um final ideal: { $moves } jogada
       *[other] Um final ideal: { $moves } jogadas
    }
watch-starting =
    { $moves ->
        [one] O melhor final que começa com { LOWER($colour) }: { $moves } jogada
       *[other] O melhor final que começa com { LOWER($colour) }: { $moves } jogadas
    }
watch-unproved =
    { $moves ->
        [one] O melhor final encontrado: { $moves } jogada
       *[other] O melhor final encontrado: { $moves } jogadas
    }

review-over-par-range = { $least }–{ $most } acima do par
review-over-par-at-most = Até { $most } acima do par
review-all-perfect = Só jogadas perfeitas.
review-costly =
    { $moves ->
        [one] Houve { $moves } erro.
       *[other] Houve { $moves } erros.
    }
review-unproved =
    { $moves ->
        [one] { $moves } jogada sem prova.
       *[other] { $moves } jogadas sem prova.
    }
review-slip = A vitória escapou na jogada { $number }.
review-move = Jogada { $number }: { $colour }
review-end = Fim
review-move-unproved = Sem prova: esta posição é difícil demais de avaliar.
review-move-perfect = Perfeita.
review-move-only = Perfeita, e não havia outra.
review-move-as-good = Perfeita. Também servia { LOWER($colours) }.
review-move-costly = Custou uma jogada.
review-move-slip = Aqui a vitória escapou.
review-better = O perfeito era { LOWER($colours) }.
review-find = Qual cor era melhor? Escolha uma.
review-end-short = Jogadas que faltavam: { $left }.

habit-clear = Elimine uma cor
tip-clear = Quando todas as casas que restam de uma cor tocam a maré, escolha-a. Você terá de escolhê-la de qualquer jeito, então isso nunca custa uma jogada.
rule-clear = Elimine uma cor se tudo o que resta dela toca a maré. Senão, pegue o máximo de casas.
habit-opens = Toque mais casas
tip-opens = Se não dá para eliminar uma cor, escolha a que faz tocar mais casas novas, não a que pega mais. São elas que sua próxima jogada pode pegar.
rule-opens = Elimine uma cor se puder. Senão, toque o máximo de casas novas.
habit-ahead = Olhe duas jogadas à frente
tip-ahead = Procure primeiro uma jogada após a qual dê para eliminar cores. Se não houver, ache o par de jogadas que toca mais casas novas.
rule-ahead = Elimine uma cor se puder. Senão, escolha a jogada após a qual mais cores saem. No empate, toque o máximo de casas novas em duas jogadas.
habit-far = Vá à casa mais distante
tip-far = Antes de contar casas, ache a que está a mais jogadas, muitas vezes no canto oposto, e aproxime-a. As próximas vêm pelo caminho.
rule-far = Elimine uma cor, ou escolha a jogada após a qual mais cores saem. No empate, aproxime a casa mais distante, e depois toque o máximo de casas novas em duas jogadas.
kind-idle = Sempre pegue algo
tip-idle = Uma cor que não toca a maré não pega nada e ainda gasta uma jogada.
kind-border = Observe a borda
tip-border = Se nada mais se destacar, escolha a cor que mais toca a borda da maré.
method-in-short = Para vencer nove em dez: elimine uma cor quando puder e, senão, toque o máximo de casas novas.
method-learn = Aprender o método
