### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

mode-drill-about = Problemas curtos que ensinam, em dez níveis
drill-title = Treino, nível { $level }
drill-title-mirrored = Treino de um jogo
drill-level = Nível { $level }
drill-standing = Nível { $level }, passo { $steps } de { $all }
drill-next = Próximo treino

drill-task =
    { $limit ->
        [one] Inunde o tabuleiro em { $limit } jogada.
       *[other] Inunde o tabuleiro em { $limit } jogadas.
    }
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
drill-uncounted = Este treino não muda o nível.

progress-heading = Jogadas acima do par
progress-wins = Vitórias recentes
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
progress-practise = Pratique isso nos Treinos
habit-next = Seu próximo hábito: { $habit }.
habit-worth =
    { $moves ->
        [one] Vale cerca de { $moves } jogada por jogo.
       *[other] Vale cerca de { $moves } jogadas por jogo.
    }
habit-worth-little = Vale cerca de uma jogada a cada { $games } jogos.
habit-waiting = Examinando seus últimos jogos…
habit-too-soon = Jogue mais um pouco, e seu próximo hábito aparece aqui.
habit-none = Nenhum hábito pouparia jogadas com clareza. As análises mostram o que falta.
