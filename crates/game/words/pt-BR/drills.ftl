### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Problemas curtos que ensinam, em dez níveis
drill-invite = Aprenda nos Treinos
drill-title = Treino, nível { $level }
drill-title-mirrored = Treino de um jogo
drill-title-practice = Treino de reforço
drill-level = Nível { $level }
drill-standing = Nível { $level }, passo { $steps } de { $all }
drill-next = Próximo treino

drill-task =
    { $limit ->
        [one] Inunde o tabuleiro em { $limit } jogada.
       *[other] Inunde o tabuleiro em { $limit } jogadas.
    }
drill-lesson-idle = Escolha só cores que tocam a maré.
drill-lesson-clear = Se tudo o que resta de uma cor toca a maré, escolha-a.
drill-lesson-far = Vá rumo à casa que está a mais jogadas.
drill-lesson-nearer = Escolha a cor que leva à maior parte do tabuleiro.
drill-lesson-opens = Escolha a cor que faz a maré tocar mais casas novas.
drill-own = Você errou aqui em um jogo. O tabuleiro está espelhado.
drill-returned = Você já errou este antes.

drill-clean = Final limpo
drill-finished = Concluído
drill-up = Subiu para o nível { $level }!
drill-down = De volta ao nível { $level }.
drill-to-go =
    { $more ->
        [one] Falta { $more } para o nível { $level }.
       *[other] Faltam { $more } para o nível { $level }.
    }
drill-easier = Este está abaixo do seu nível, então não faz subir.
drill-top = Você está no nível máximo.
drill-missed = Não saiu limpo de primeira, então ele volta em alguns dias.
drill-counted = Só conta a primeira tentativa do dia.

progress-heading = Jogadas acima do par
progress-empty = Termine um jogo sem ajuda para ver quanto você se aproxima do par.
progress-typical =
    { $over ->
        [0] Você costuma terminar no par.
        [one] Você costuma terminar { $over } jogada acima do par.
       *[other] Você costuma terminar { $over } jogadas acima do par.
    }
progress-trend =
    { $over ->
        [0] Você tem terminado no par. Antes, ficava { $before } acima.
        [one] Você tem terminado { $over } jogada acima do par. Antes, { $before }.
       *[other] Você tem terminado { $over } jogadas acima do par. Antes, { $before }.
    }
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game }: no par
       *[other] { $game }: { $over } acima do par
    }
progress-lost = { $game }: derrota, ao menos { $over } acima do par
progress-idle = Seu erro mais comum é escolher uma cor que não pega nada.
progress-clear = Seu erro mais comum é não eliminar uma cor quando pode.
progress-far = Seu erro mais comum é não mirar a casa mais distante.
progress-nearer = Seu erro mais comum é não ver a cor que aproxima uma parte maior do tabuleiro.
progress-opens = Seu erro mais comum é não ver a cor que faz a maré tocar mais casas novas.
progress-share =
    { $all ->
        [one] Foi seu único erro.
       *[other] Aconteceu em { $moves } dos seus { $all } erros.
    }
progress-practise = Pratique isso nos Treinos
