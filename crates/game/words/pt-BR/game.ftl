### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

# Glossary: flood = a maré (to flood = inundar); move = jogada; par = par; perfect = perfeita;
# costly move = erro; aided = com ajuda; Daily = Diário; drill = treino; streak = sequência;
# review = análise; hint = dica; cell = casa; board = tabuleiro; finish = final;
# Records = Histórico; a best = recorde; coach = treinador. The player is “você”.
# The category “one” includes 0, so a count that can be 0 has a variant of its own.

colour-red = Vermelho
colour-green = Verde
colour-yellow = Amarelo
colour-blue = Azul
colour-magenta = Magenta
colour-cyan = Ciano
colour-black = Preto
colour-grey = Cinza
colour-orange = Laranja
colour-white = Branco
colour-brown = Marrom
colour-pink = Rosa
colour-navy = Marinho
colour-teal = Petróleo
colour-lilac = Lilás
colour-lime = Limão
colour-purple = Roxo
colour-beige = Bege
colour-peach = Pêssego
colour-dark-red = Vermelho-escuro
colour-light-red = Vermelho-claro
colour-dark-green = Verde-escuro
colour-light-green = Verde-claro
colour-dark-yellow = Amarelo-escuro
colour-light-yellow = Amarelo-claro
colour-dark-blue = Azul-escuro
colour-light-blue = Azul-claro
colour-dark-grey = Cinza-escuro
colour-light-grey = Cinza-claro
colour-dark-orange = Laranja-escuro
colour-light-orange = Laranja-claro
colour-dark-brown = Marrom-escuro
colour-light-brown = Marrom-claro
colour-dark-pink = Rosa-escuro
colour-light-pink = Rosa-claro
colour-dark-purple = Roxo-escuro
colour-light-purple = Roxo-claro
colours-alike = As cores { $first } e { $second } são muito parecidas.
with-symbol = { $name } ({ $symbol })

count-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
count-of = { $count } de { $all }
list-or = { $rest } ou { $last }
list-separator = { ", " }
sentence-separator = { " " }
date =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

mode-classic = Clássico
mode-classic-about = 14×14, seis cores, 25 jogadas
mode-daily = Diário
mode-daily-about = O mesmo para todos, novo à meia-noite
mode-practice = Prática
mode-practice-about = Clássico, com o treinador a cada jogada
mode-drill = Treinos
mode-bbc = BBC Micro
mode-bbc-about = 15×15, tal como no original de David Payne
mode-custom = Sob medida
mode-custom-about = Você escolhe tamanho, cores e limite
mode-pasted = Colado
mode-streak = Sequência { $streak }
mode-unfinished = Jogo em aberto
title-daily = Diário, { $date }
title-practice = Prática: { $title }
title-shape = { $mode } { $size }, { $colours } cores
title-centred = { $mode } { $size }, { $colours } cores, a partir do centro

goal-corner = Escolha cores para inundar desde o canto superior esquerdo.
goal-marked = Escolha cores para inundar a partir da casa marcada.
goal-limit =
    { $limit ->
        [one] Deixe o tabuleiro de uma só cor em { $limit } jogada.
       *[other] Deixe o tabuleiro de uma só cor em até { $limit } jogadas.
    }
goal-no-limit = Deixe o tabuleiro de uma só cor.
unwinnable =
    { $limit ->
        [one] Não dá para vencer este tabuleiro em { $limit } jogada: o par é { $par }.
       *[other] Não dá para vencer este tabuleiro em { $limit } jogadas: o par é { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] Não se sabe como vencer este tabuleiro em { $limit } jogada: o par é { $par }.
       *[other] Não se sabe como vencer este tabuleiro em { $limit } jogadas: o par é { $par }.
    }
doomed =
    { $moves ->
        [one] Não dá mais para vencer: restam { $colours } cores e só { $moves } jogada.
       *[other] Não dá mais para vencer: restam { $colours } cores e só { $moves } jogadas.
    }
waiting-deal = Criando um tabuleiro…
waiting-hint = Pensando…
waiting-review = Analisando seu jogo…

result-won = Você venceu!
result-lost = Sem jogadas
result-over-par =
    { $over ->
        [0] Cravou o par
       *[other] { $over } acima do par
    }
result-short =
    { $moves ->
        [one] Faltou { $moves } jogada
       *[other] Faltaram { $moves } jogadas
    }
result-about-short = Faltaram { $moves } jogadas
result-won-detail =
    { $moves ->
        [one] Você venceu em { $moves } jogada.
       *[other] Você venceu em { $moves } jogadas.
    }
result-lost-detail = Sem jogadas, com { $percent }% inundado.
result-conceded-detail = Após a jogada { $moves }, não dava mais para vencer.
result-par = O par é { $par }.
picture-key = As casas mais claras foram pegas depois.
picture-key-costly = Mais claro, mais tarde. O vermelho marca erros.
result-with-par = { $result }, par { $par }

announce-start = { $title }. A cor da maré é { LOWER($colour) }. Nenhuma jogada ainda.
announce-move = { $colour }. Jogada { $moves }. Inundado: { $percent }%.
announce-move-of = { $colour }. Jogada { $moves } de { $limit }. Inundado: { $percent }%.
announce-won =
    { $moves ->
        [one] Você venceu! { $moves } jogada.
       *[other] Você venceu! { $moves } jogadas.
    }
announce-lost = Sem jogadas. Inundado: { $percent }%.
announce-lead = { $lead }.
announce-clears = Dá para eliminar o { LOWER($colour) }.

daily-offer =
    { $streak ->
        [0] Jogar o Diário de hoje
       *[other] Jogar o Diário · Sequência { $streak }
    }
daily-offer-yesterday = Terminar o Diário de ontem pela sequência
daily-next = O próximo Diário sai à meia-noite.
daily-next-hours =
    { $hours ->
        [one] Próximo Diário em { $hours } hora.
       *[other] Próximo Diário em { $hours } horas.
    }
daily-next-minutes =
    { $minutes ->
        [one] Próximo Diário em { $minutes } minuto.
       *[other] Próximo Diário em { $minutes } minutos.
    }
daily-retry = Tente de novo: vencer hoje ainda conta para a sequência.
daily-still-counts = Você o começou no dia dele: vencer ainda conta para a sequência.
daily-later-try = Nova tentativa. Vencer ainda conta para a sequência.
daily-not-from-start = Prática. Só conta para a sequência vencer desde a primeira jogada.
daily-not-today = Este não é o Diário de hoje, então não conta para a sequência.
daily-result-stands = Vale seu primeiro resultado: { $result }.
calendar-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
calendar-weekday =
    { $weekday ->
        [1] 2ª
        [2] 3ª
        [3] 4ª
        [4] 5ª
        [5] 6ª
        [6] Sá
       *[7] Do
    }
calendar-first-weekday = 7
calendar-day = { $date }: { $news }
calendar-playing = Em aberto
calendar-still-counts = Em aberto, e vencer ainda conta para a sequência
calendar-won-later = Vitória em outra tentativa

challenge-beat = Supere { $moves }
challenge-match = Iguale { $moves }
challenge-win = Vença este
challenge-they-won =
    { $moves ->
        [one] Seu amigo venceu este tabuleiro em { $moves } jogada.
       *[other] Seu amigo venceu este tabuleiro em { $moves } jogadas.
    }
challenge-they-lost = Seu amigo perdeu neste tabuleiro.
challenge-ahead = Você superou seu amigo.
challenge-level = Você e seu amigo empataram.
challenge-behind = Seu amigo foi melhor.
challenge-lost = Derrota
challenge-both = Você: { $mine }. Seu amigo: { $theirs }.
challenge-see = Ver as jogadas
challenge-warning = Ver as jogadas do amigo conta como ajuda.

share-won =
    { $moves ->
        [one] Vitória em { $moves } jogada
       *[other] Vitória em { $moves } jogadas
    }
share-lost =
    { $moves ->
        [one] Derrota após { $moves } jogada
       *[other] Derrota após { $moves } jogadas
    }
share-noted = { $result } ({ $notes })
share-aided = com ajuda
share-later-try = nova tentativa

summary-won = Vitória em { $moves }
summary-lost = Derrota
summary-playing =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
best-over-par =
    { $over ->
        [0] Par
       *[other] Par +{ $over }
    }

notice-cannot-save = O Floodit não pode salvar aqui: { $cause }.
notice-set-aside = Não foi possível ler o documento salvo: { $cause }. Ele foi guardado como { $place }.
notice-newer = O documento salvo é de uma versão mais nova do Floodit. Ele fica intacto, então nada será salvo.
notice-imported =
    { $games ->
        [0] Importado. Não havia novos jogos concluídos.
        [one] { $games } jogo concluído importado.
       *[other] { $games } jogos concluídos importados.
    }
document-foreign = não é um documento do Floodit
document-damaged = está danificado ({ $detail })
document-newer = é de uma versão mais nova do Floodit
error-import = Não é possível importar: { $cause }.
error-not-imported = Nada foi importado.
error-no-such-game = Esse jogo não está mais aqui.
error-shape = Um tabuleiro tem de 2 a 64 casas por lado e de 2 a 16 cores.
error-limit = O limite vai de 1 a 99.999 jogadas.
error-too-few-moves =
    { $limit ->
        [one] Não foi encontrado um tabuleiro para vencer em { $limit } jogada: a solução mais curta vista leva { $shortest }.
       *[other] Não foi encontrado um tabuleiro para vencer em { $limit } jogadas: a solução mais curta vista leva { $shortest }.
    }

read-skipped = { $text } ficou de fora, pois não faz parte do tabuleiro.
read-guessed = O texto pode ser lido de dois jeitos. Foi lido como { $size }.
read-odd-cells = { $text } foi lido como casas, mas pode ser um engano.
read-both-cases = { $first } e { $second } foram lidos como uma só cor. Se forem diferentes, use outra letra para uma delas.
read-past-limit = Este jogo passou do limite de { $limit }, então abre sem limite.
read-no-board = Isso não é um código como classic-7, um link, um ID de Tatham nem um tabuleiro.
read-several-boards = O texto tem vários tabuleiros: cole um. Se for um só, separe as casas com espaços.
read-ragged =
    { $cells ->
        [one] A linha { $line } tem { $cells } casa, mas as anteriores têm { $expected }.
       *[other] A linha { $line } tem { $cells } casas, mas as anteriores têm { $expected }.
    }
read-bad-code = Esse código não abre nenhum jogo: { $detail }.
read-tatham-seed = Isso é uma semente aleatória. No Flood de Simon Tatham, copie o ID do jogo em “Specific…”.
read-unreadable = Não dá para ler isso como tabuleiro: { $detail }.
