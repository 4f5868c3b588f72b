### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

key-new = Novo
key-next = Próximo
key-quit = Sair
key-pick = Jogar
key-costly = Erros
key-choose = Escolher
key-change = Mudar
key-play = Jogar
key-new-custom = Novo sob medida
key-play-or-review = Jogar ou analisar
key-day = Dia
key-month = Mês
key-progress = Progresso
key-topic = Tópico
key-scroll = Rolar
key-edit = Editar
key-keep = Salvar

window-too-small = É preciso uma janela de { $needed }, e esta tem { $size }. Aumente-a ou diminua a fonte.
notice-dismissible = { $notice } (Esc para fechar)
screenshot-read = A captura foi lida como { $size }, com { $colours } cores.
screenshot-doubtful = Há partes duvidosas: compare com o tabuleiro.

number-range = { $least } a { $most }
locale-about = Auto segue o idioma do sistema.
theme-about = Auto mantém o fundo do seu terminal.
own-colours = Minhas cores
own-about = Digite uma cor como #rrggbb. A paleta passa a ser a sua.
own-not-a-colour = Isso não é uma cor: digite #rrggbb.
own-too-few = Este terminal tem poucas cores para mostrar uma paleta.
example-code = Um código
example-moves = Com jogadas
example-link = Um link
example-tatham = Flood (Tatham)
open-how = Você também pode colar qualquer um deles direto no jogo. O jogo atual fica guardado.
share-board-only = Só tabuleiro
share-sent = Enviado à área de transferência.
share-how = Se o terminal não copiar, segure Shift e selecione o texto. Seu amigo o cola no jogo.

records-games = Jogos
entry = { $summary } · { $date }
records-no-best = Vença sem ajuda para ter um.
records-more-bests = Mais { $count }: veja floodit stats
calendar-marks = ★ conta para a sequência   +2 vitória, 2 acima   × derrota   … em aberto
progress-marks = ★ par   ■ vitória   □ com ajuda   × derrota

help-picking = Aperte a tecla de uma cor, ou clique no botão ou numa casa dela. Ou aponte-a com as setas para ver o que ela pegaria e aperte Enter.
help-chart-marks = Barras baixas são boas. Abaixo delas, × marca um erro, e ! o que deixou a vitória escapar.
help-kept-file = Num arquivo deste computador. “floodit stats --export” o leva para o jogo no navegador.
help-stray = E se eu apertar Novo ou Reiniciar sem querer?
help-stray-about = Aperte z para voltar ao seu jogo. Os jogos em aberto também ficam no Histórico.
help-reader = Posso jogar com leitor de tela?
help-reader-about = “floodit --plain” é o mesmo jogo, linha por linha.
help-version = Floodit { $version }

plain-welcome = Digite o nome ou a tecla de uma cor, ou help.
plain-help =
    Deixe o tabuleiro de uma só cor dentro do limite. Cada jogada repinta a maré, que pega todas as áreas dessa cor que toca.
    Para jogar, digite o nome de uma cor, o começo dele ou a tecla. Várias na mesma linha são jogadas em ordem.
    colours: a tecla e o nome de cada cor.
    touching: quantas casas cada cor pegaria. look 2: o mesmo para uma cor.
    board: todas as linhas. row 3: uma linha. cell 3 5: a casa da linha 3, coluna 5.
    status, ou uma linha vazia: como está o jogo.
    undo: desfazer uma jogada. redo: refazê-la.
    hint: uma cor que inicia um final ideal. finish: esse final inteiro.
    marks: onde estão as casas que o treinador marcou.
    review: após o jogo, as jogadas que não foram perfeitas e por quê. review 7: só a jogada 7.
    next, previous: na análise, outro erro. Uma cor: o que ela faria. finish 2: o melhor final que começa com ela. show: a jogada melhor.
    try: jogar de novo daqui, com cada jogada avaliada. try 7: desde logo antes da jogada 7.
    restart: o mesmo tabuleiro de novo. new: outro parecido.
    daily: o Diário de hoje. calendar: os deste mês. calendar 1: os do mês passado.
    method: os hábitos que vencem. learn: experimentá-los. practice: um jogo com cada jogada avaliada.
    drill: um treino do seu nível. new classic, new bbc: esses modos.
    new custom 10x8 5 easy corner: um tamanho; um número de cores; gentle, easy, medium, hard, none ou um número de jogadas; corner ou centre.
    back: sair da análise ou voltar ao jogo que você deixou.
    open, e depois um código, um link ou a mensagem de um amigo. friend: analisar o jogo dele.
    share: o código deste tabuleiro. share moves: com suas jogadas.
    records: totais, recordes e últimos jogos. game 2: reabrir o segundo deles.
    progress: seu próximo hábito e quanto você se aproxima do par. practise: treinos sobre esse hábito.
    language de: mudar o idioma. language auto: seguir o do sistema.
    quit: sair. Todas as jogadas ficam salvas.
plain-shape =
    { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    }, { $columns ->
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }, { $colours ->
        [one] { $colours } cor
       *[other] { $colours } cores
    }.
plain-limit = Limite: { $limit }.
plain-no-limit = Sem limite.
plain-origin = A origem fica na linha { $row }, coluna { $column }.
plain-best = Seu recorde é { $best }.
plain-aided = Este jogo teve ajuda, então não vale recorde.
plain-offer = { $offer }: digite { $command }.
plain-free = A cor da maré já é { LOWER($colour) }. Não gasta jogada.
plain-took =
    { $count ->
        [0] Não pegou nada.
        [one] Pegou { $count } casa.
       *[other] Pegou { $count } casas.
    }
plain-after-game = Digite review, restart ou new.
plain-in-review = A análise está em “{ $heading }”. Digite next, previous, uma cor, try ou back.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = Este jogo avançou em outro terminal.
plain-row = Linha { $row }: { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $count } { $colour }
    }
plain-row-taken = A linha { $row } foi pega nas jogadas { $moves }.
plain-cell = Linha { $row }, coluna { $column }: { $colour }.
plain-cell-flooded = Linha { $row }, coluna { $column }: { $colour }, na maré.
plain-marked =
    { $count ->
        [1] Linha { $row }, coluna { $columns }.
       *[other] Linha { $row }, colunas { $columns }.
    }
plain-one-colour = O tabuleiro tem uma só cor.
plain-best-in = Recorde em { $title }: { $best }.
plain-fact = { $label }: { $value }.
plain-game = Jogo { $number }: { $title }, { $date }. { $summary }.
plain-calendar = Para jogar o de outro dia, digite open e o código, como daily-2026-12-24.

plain-sorry = Desculpe. { $cause }
plain-unknown = { $text } não é cor nem comando aqui: digite help.
plain-ambiguous = { $text } pode ser { $colours }.
plain-not-a-number = { $text } não é um número de 1 para cima.
plain-limits = O limite é gentle, easy, medium, hard, none ou um número de jogadas.
plain-languages = Depois de language, digite { $languages }.
plain-over = Este jogo acabou: digite review, restart ou new.
plain-no-undo = Não há jogada para desfazer.
plain-no-redo = Não há jogada para refazer.
plain-no-way-back = Não há jogo ao qual voltar.
plain-no-review = A análise vem depois do fim do jogo.
plain-no-costly = Não há erro nessa direção.
plain-no-finish = Não há um final assim para mostrar aqui.
plain-no-marks = Nada está marcado.
plain-no-offer = Isso não é oferecido aqui.
plain-no-weakness = O treinador ainda não achou nada para praticar.
plain-last-move = A última jogada foi a { $number }.
plain-last-row = A última linha é a { $number }.
plain-last-column = A última coluna é a { $number }.
