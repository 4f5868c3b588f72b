### The Brazilian Portuguese translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

modes = Modos
records = Histórico
settings = Ajustes
help = Ajuda
mode-is = Modo: { $title }
page-description = Inunde o tabuleiro com uma só cor e descubra onde perdeu uma jogada.
more = Mais
game = Jogo
colours = Cores

moves = Jogadas
flooded = Inundado
par = Par
best = Recorde
score = Pontos
time = Tempo
streak = Sequência
limit = Limite
percent = { $percent }%

undo = Desfazer
redo = Refazer
hint = Dica
restart = Reiniciar
retry = Repetir
new-game = Novo jogo
review = Análise
share = Enviar
back = Voltar
previous = Anterior
next = Próxima
previous-costly = Erro anterior
next-costly = Próximo erro
watch = Ver
pause = Pausar
play = Iniciar
try-from-here = Tentar daqui
take-back = Retomar o jogo
back-to-game = Voltar ao seu jogo
reload = Atualizar
close = Fechar
cancel = Cancelar
dismiss = Dispensar
zoom-in = Ampliar
zoom-out = Reduzir

game-left = Você deixou um jogo em aberto.
aided = Com ajuda
aided-about = Jogo com ajuda não vale recorde
new-best = Novo recorde
friend = Amigo
picture-label = Como o tabuleiro foi inundado: quanto mais tarde a casa foi pega, mais clara ela é
touch-explained = Escolha uma cor nos botões abaixo.
touch-enable = Quero tocar nas casas
badge-hint = A dica
badge-clears = Pode ser eliminada
badge-perfect = Perfeita aqui
badge-costly = Custa uma jogada

coach-failed = O treinador não iniciou. Verifique a conexão e peça de novo.
page-incomplete = Parte do jogo não carregou. Verifique a conexão.

chart-label = Jogada em análise
chart-caption = Melhor total ainda possível
chart-limit = Limite { $limit }
chart-par = Par { $par }

board-label =
    Tabuleiro de { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } por { $columns ->
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }
cell-flooded = na maré
cell-origin = origem
bbc-legend = Teclas: 1 vermelho, 2 verde, 3 amarelo, 4 azul, 5 magenta, 6 ciano

custom-size = Tamanho
custom-small = Pequeno
custom-width = Largura
custom-height = Altura
custom-ranges = Lados de 2 a 64, e de 2 a 16 cores.
custom-origin = Origem
custom-corner = Canto
custom-centre = Centro
custom-limit = Limite
limit-gentle = Leve
limit-easy = Fácil
limit-medium = Médio
limit-hard = Difícil
limit-moves = Um número
limit-none = Nenhum
limit-gentle-about = Pegar sempre o máximo de casas costuma bastar.
limit-easy-about = Cinco jogadas a mais que a solução mais curta achada.
limit-medium-about = Duas jogadas a mais que a solução mais curta achada.
limit-hard-about = Só as jogadas da solução mais curta achada.
limit-moves-about = Quantas jogadas você quiser.
limit-none-about = Jogue até restar uma só cor, sem pontuação.
custom-moves = Máx. de jogadas
deal = Criar

calendar = Outros Diários
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-about = Escolha um dia para jogar ou ver seu jogo. Cada vitória mostra as jogadas acima do par, e dias preenchidos contam para a sequência.

open = Abrir
open-board = Abrir tabuleiro
open-field = Um código, um link, a mensagem de um amigo, um ID do Flood de Simon Tatham ou as linhas de um tabuleiro
open-picture = De uma captura…
share-board = Enviar este tabuleiro
share-moves = Incluir as jogadas
share-loopback = Esta página roda no seu computador, então você envia um código. Ele funciona em “Abrir tabuleiro”, em qualquer Floodit.
share-picture = Enviar a imagem
share-send = Enviar…
share-copy = Copiar
share-copied = Texto copiado.
share-not-copied = O navegador não copiou. O texto está selecionado para você copiar.

records-played = Jogos
records-won = Vitórias
records-longest-streak = Maior sequência
records-empty = Termine um jogo e ele aparece aqui, pronto para análise.
records-bests = Recordes
records-habits = Chances aproveitadas recentemente
records-bar-key = Uma barra por jogo, o último à direita. Listrada: derrota. Apagada: com ajuda.
records-unfinished = Jogos em aberto
records-past = Jogos anteriores
records-more = Ver mais
records-export = Exportar
records-import = Importar
records-moving = Assim você leva seu histórico entre navegadores e o jogo de terminal. Importar adiciona jogos e mantém os ajustes que você fez aqui.
records-erased = O navegador pode apagar seu histórico: o Safari faz isso após sete dias de uso sem uma visita aqui, e um app instalado no iPhone começa sem ele. Exportar guarda uma cópia.
records-unreadable-file = Não dá para ler esse arquivo.

setting-language = Idioma
setting-theme = Tema
setting-palette = Paleta
setting-symbols = Símbolos nas casas
setting-outline = Origem e contorno
setting-show-par = Mostrar o par ao jogar
setting-touch-cells = Tocar numa casa joga a cor dela
choice-auto = Auto
choice-on = Sim
choice-off = Não
theme-light = Claro
theme-dark = Escuro
palette-default = Padrão
palette-soft = Suave
palette-bbc = BBC
palette-own = Minha
palette-reset = Redefinir as cores
palette-colour = Cor { $number }
setting-palette-about = A Padrão serve para toda visão de cores. Auto a usa, exceto no BBC Micro e em tabuleiros com cores próprias.
setting-symbols-about = Cada casa mostra a tecla da cor. Auto faz isso acima de oito cores.
setting-outline-about = Marca a origem da maré e sua borda. Auto faz isso, exceto no BBC Micro.

help-rules = Como jogar
help-method = Método
help-goal = Deixe o tabuleiro todo de uma só cor antes que as jogadas acabem.
help-flood = A maré começa na casa marcada. Escolha uma cor: a maré muda para ela e pega todas as áreas dessa cor que toca. Escolher a cor que ela já tem não gasta jogada.
help-picture = Um tabuleiro pequeno, em que a maré passa de azul a amarelo e a vermelho, crescendo a cada vez
help-score = A vitória vale um ponto, e mais um por jogada que sobrar.
help-par = O mínimo de jogadas para terminar o tabuleiro. Se isso não está provado, você vê um intervalo.
help-streak = Os dias seguidos em que você venceu o Diário desde a primeira jogada. Vale qualquer tentativa iniciada no dia, então dá para tentar de novo.
help-coach = O treinador
help-hint = Indica uma cor que inicia um final ideal e diz por quê.
help-review = Após o jogo, cada jogada é perfeita ou é um erro que custa uma jogada. Procure a cor melhor e veja por quê, ou tente de novo dali.
help-practice = Um jogo em que cada jogada é avaliada e um visto marca a cor que você pode eliminar. “Tentar daqui” também começa um.
help-drills = Tabuleiros curtos para terminar exatamente no par, com cada jogada avaliada na hora. Finais limpos sobem seu nível, e alguns treinos vêm dos seus próprios erros.
help-chart = Gráfico
help-chart-about = O melhor total ainda possível após cada jogada. A vitória escapou onde ele passa do limite.
help-aided = Desfazer, pedir dica ou jogar um tabuleiro que o treinador já mostrou é jogar com ajuda. O jogo conta, mas não vale recorde.
help-questions = Perguntas
help-winnable = Sempre dá para vencer?
help-winnable-about = Num tabuleiro novo, sim: o jogo confere antes. Se o tabuleiro de um código não puder ser vencido, o jogo avisa.
help-kept = Onde fica meu histórico?
help-kept-browser = Só neste navegador, neste aparelho. Exportar, no Histórico, salva uma cópia.
help-keys = Teclas
help-keys-more-colours = Mais cores
help-keys-step = Jogada anterior ou próxima
help-keys-costly = Erro anterior ou próximo
help-about = Sobre
help-bbc = O modo BBC Micro é o Floodit de David Payne, com sua tela e os mesmos tabuleiros que ele gerava.
help-tatham = A coleção de quebra-cabeças de Simon Tatham tem este jogo como Flood, e os IDs de jogo dela abrem aqui.
help-hardness = Achar o par é NP-difícil a partir de três cores (Clifford, Jalsenius, Montanaro e Sach, 2012), então num tabuleiro grande o treinador pode dar um intervalo.
help-licence = O Floodit é software livre, sob a licença MIT ou Apache 2.0. Funciona offline e não envia nada a lugar nenhum.
