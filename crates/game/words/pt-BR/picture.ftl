### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = Desenhar tabuleiro
picture-title = Confira o tabuleiro
picture-reading = Lendo a imagem…
picture-read =
    Lido como { $width }×{ $height } com { $colours ->
        [one] { $colours } cor
       *[other] { $colours } cores
    }.
picture-shape-doubtful = Confira o tamanho e o número de cores.
picture-doubts =
    { $count ->
        [one] Confira a casa marcada com “?”.
       *[other] Confira as { $count } casas marcadas com “?”.
    }

picture-edit = Editar o tabuleiro
picture-clear = Limpar
picture-touch = Escolha uma cor e depois as casas que devem tê-la.
picture-keys = Teclas: as setas movem, a de uma cor pinta, S define a origem, N acha o próximo “?”.
picture-start = Origem
picture-moves-left = Jogadas

picture-board = O tabuleiro a editar
picture-colour = Cor { $symbol }
picture-cell = Linha { $row }, coluna { $column }: cor { $symbol }
picture-doubt = duvidosa

picture-no-board = Não há tabuleiro nesta imagem. Se você vê um, informe a largura e a altura.
picture-no-such-board = A imagem não mostra um tabuleiro com esse tamanho e número de cores.
picture-one-colour = Um tabuleiro precisa de duas cores ou mais.
picture-damaged = Este arquivo não é uma imagem ou está danificado.
picture-format = Este navegador não consegue abrir esta imagem { $format }. Salve-a como PNG ou JPEG.
picture-file-too-long = O arquivo é grande demais para ser uma captura.
picture-too-large =
    Esta imagem passa do limite de { $megapixels ->
        [one] { $megapixels } megapixel
       *[other] { $megapixels } megapixels
    }.
