### What only the terminal game and plain mode say. The game must fit 80 columns by 24 rows, and a
### Japanese character takes two columns. Names of keys (Esc, Enter, Shift) stay as they are.

## Keys' labels, which stand in a row at the foot of the screen. Keep each to a word or two.

key-new = New
# Deals the next drill.
key-next = Next drill
key-quit = Quit
# Plays the colour that the arrows point at.
key-pick = Pick
# Two keys go to the previous and the next costly move.
key-costly = Costly moves
# The arrows move among rows, or among the games in a chart.
key-choose = Choose
# The arrows change the value in a row.
key-change = Change
# Starts the mode that is chosen.
key-play = Play
key-new-custom = New Custom game
key-play-or-review = Play or review
key-day = Day
key-month = Month
# Also heads the chart of the latest games.
key-progress = Progress
key-topic = Topic
key-scroll = Scroll
# Type a new value for a colour, and keep what was typed.
key-edit = Edit
key-keep = Keep

## Around the board

# Both are sizes in characters, such as 80×24.
window-too-small = This needs a window of { $needed }, and this one is { $size }. Enlarge it, or make its text smaller.
notice-dismissible = { $notice } (Esc to dismiss)
screenshot-read = The screenshot was read as { $size }, with { $colours } colours.
screenshot-doubtful = Some of it is in doubt, so compare it with the board.

## Forms

number-range = { $least } to { $most }
locale-about = Auto follows your system’s locale.
theme-about = Auto keeps your terminal’s own background.
own-colours = My colours
own-about = Type any colour as #rrggbb. The palette then becomes your own.
own-not-a-colour = That is not a colour: write #rrggbb.
own-too-few = This terminal has too few colours to show a palette.
# Each of these four labels an example of what can be opened.
example-code = A code
example-moves = With moves
example-link = A link
example-tatham = Tatham’s Flood
open-how = You can also paste any of these straight onto the game. The game that you are in is kept.
share-board-only = Board only
share-sent = Sent to the clipboard.
share-how = If your terminal does not copy, hold Shift and select the text. A friend pastes it into either game.

## Records

records-games = Games
# $summary is such as “Won in 22, par 20”.
entry = { $summary } · { $date }
records-no-best = An unaided win sets one.
records-more-bests = { $count } more: see floodit stats
# Keys to the marks in a calendar and a chart. Keep the marks.
calendar-marks = ★ counts towards a streak   +2 won, 2 over par   × lost   … unfinished
progress-marks = ★ on par   ■ won   □ aided   × lost

## Help

help-picking = Press a colour’s key, or click its button or any cell of it. Or point at it with the arrows to see what it would take, and press Enter.
help-chart-marks = Low bars are good. Under them, × marks a costly move, and ! the one that put the win out of reach.
help-kept-file = In a file on this computer. “floodit stats --export” carries them to the browser game.
help-stray = What if I press New or Restart by mistake?
help-stray-about = Press z to return to your game. Unfinished games are also in Records.
help-reader = Can I play with a screen reader?
help-reader-about = “floodit --plain” is the same game, line by line.
help-version = Floodit { $version }

## Plain mode, which is read aloud. Its commands (help, review, restart, new, back, try and the
## rest) are typed in English in every language: leave them as they are.

plain-welcome = Type a colour’s name or key to play it, or help.
# After the first two lines, only what follows a command's colon, or describes it, is translated.
plain-help =
    Make the board one colour within the limit. A move repaints the flood, which then takes in every patch of that colour that it touches.
    To move, type a colour’s name, the start of it, or its key. Several on one line are played in turn.
    colours: each colour’s key and name.
    touching: how many cells each colour would take. look 2: the same for one colour.
    board: every row. row 3: one row. cell 3 5: the cell in row 3, column 5.
    status, or an empty line: where the game stands.
    undo: take back a move. redo: make it again.
    hint: a colour that starts a shortest finish. finish: the whole of that finish.
    marks: where the cells are that the coach has marked.
    review: after a game, the moves that were not perfect, and why. review 7: move 7 alone.
    next, previous: in a review, another costly move. A colour: whether it was better. show: the better move. finish 2: the best finish that starts with it.
    try: play again from here, with each move judged. try 7: from just before move 7.
    restart: the same board again. new: another like it.
    daily: today’s Daily. calendar: this month’s. calendar 1: last month’s.
    method: the habits that win. learn: try them. practice: a game with each move judged.
    drill: a short puzzle at your level. new classic, new bbc: those modes.
    new custom 10x8 5 easy corner: a size; a number of colours; gentle, easy, medium, hard, none or a number of moves; corner or centre.
    back: leave a review, or return to the game that you left.
    open, then a code, a link or a friend’s message. friend: review their game.
    share: this board’s code. share moves: with your moves.
    records: totals, bests and the latest games. game 2: reopen the second of those.
    progress: your next habit, and how near to par you come. practise: drills on that habit.
    language de: change the language. language auto: follow the locale.
    quit: leave. Every move is saved.
# A board has at least two of each.
plain-shape =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, { $colours ->
        [one] { $colours } colour
       *[other] { $colours } colours
    }.
plain-limit = Limit { $limit }.
plain-no-limit = No limit.
plain-origin = The origin is row { $row }, column { $column }.
plain-best = Your best is { $best }.
plain-aided = This game is aided, so it sets no best.
# $offer is a button's label, and $command what to type for it.
plain-offer = { $offer }: type { $command }.
plain-free = The flood is { $colour } already. That is free.
plain-took =
    { $count ->
        [one] Took { $count } cell.
       *[other] Took { $count } cells.
    }
plain-after-game = Type review, restart or new.
# $heading is such as “Move 7: Blue”.
plain-in-review = The review is open at “{ $heading }”. Type next, previous, a colour, try or back.
# $finish is such as “A shortest finish: 3 moves”, and $colours a list.
plain-finish = { $finish }. { $colours }.
plain-elsewhere = This game has moved on in another terminal.
# $cells is a list of the runs below. A run's $colour may also be the word for “flooded”.
plain-row = Row { $row }: { $cells }.
plain-run =
    { $count ->
        [1] { $colour }
       *[other] { $count } { $colour }
    }
# $moves is a list of numbers, one for each cell.
plain-row-taken = Row { $row } was taken at moves { $moves }.
plain-cell = Row { $row }, column { $column }: { $colour }.
plain-cell-flooded = Row { $row }, column { $column }: { $colour }, flooded.
plain-marked =
    { $count ->
        [1] Row { $row }, column { $columns }.
       *[other] Row { $row }, columns { $columns }.
    }
plain-one-colour = The board is one colour.
plain-best-in = Best in { $title }: { $best }.
# Such as “Played: 3”.
plain-fact = { $label }: { $value }.
plain-game = Game { $number }: { $title }, { $date }. { $summary }.
plain-calendar = To play any day’s, type open and its code, such as daily-2026-12-24.

## Plain mode's refusals. Each of the others is the $cause of the first. $text is in quotation marks.

plain-sorry = Sorry. { $cause }
plain-unknown = { $text } is no colour or command here: type help.
plain-ambiguous = { $text } could be { $colours }.
plain-not-a-number = { $text } is not a number from 1 up.
plain-limits = A limit is gentle, easy, medium, hard, none or a number of moves.
plain-languages = After language, type { $languages }.
plain-over = This game is over: type review, restart or new.
plain-no-undo = There is no move to undo.
plain-no-redo = There is no move to redo.
plain-no-way-back = There is no game to go back to.
plain-no-review = A review comes after the end of a game.
plain-no-costly = There is no costly move in that direction.
plain-no-finish = There is no such finish to give here.
plain-no-marks = Nothing is marked.
plain-no-offer = That is not on offer here.
plain-no-weakness = The coach has found nothing to practise yet.
plain-last-move = The last move was number { $number }.
plain-last-row = The last row is { $number }.
plain-last-column = The last column is { $number }.
