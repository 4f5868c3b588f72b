### The game's own sentences: colours, modes, results, records and notices.

## Colours. Each name is one word, which plain mode takes as typed. A sentence gets a name as it
## stands here, and can write { LOWER($colour) } for it in lower case.

colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue
colour-magenta = Magenta
colour-cyan = Cyan
colour-black = Black
colour-grey = Grey
colour-orange = Orange
colour-white = White
colour-brown = Brown
colour-pink = Pink
colour-navy = Navy
colour-teal = Teal
colour-lilac = Lilac
colour-lime = Lime
colour-purple = Purple
colour-beige = Beige
colour-peach = Peach
# For two or three colours of one kind on a board.
colour-dark-red = Dark-red
colour-light-red = Light-red
colour-dark-green = Dark-green
colour-light-green = Light-green
colour-dark-yellow = Dark-yellow
colour-light-yellow = Light-yellow
colour-dark-blue = Dark-blue
colour-light-blue = Light-blue
colour-dark-grey = Dark-grey
colour-light-grey = Light-grey
colour-dark-orange = Dark-orange
colour-light-orange = Light-orange
colour-dark-brown = Dark-brown
colour-light-brown = Light-brown
colour-dark-pink = Dark-pink
colour-light-pink = Light-pink
colour-dark-purple = Dark-purple
colour-light-purple = Light-purple
colours-alike = Colours { $first } and { $second } are hard to tell apart.
# A colour's name in the coach's sentences, when cells carry symbols.
with-symbol = { $name } ({ $symbol })

## Parts of sentences

count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# $count of $all chances or games.
count-of = { $count } of { $all }
list-or = { $rest } or { $last }
list-separator = { ", " }
sentence-separator = { " " }
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Modes

mode-classic = Classic
mode-classic-about = 14×14, six colours, 25 moves
mode-daily = Daily
mode-daily-about = One board for everyone, new at midnight
mode-practice = Practice
mode-practice-about = Classic, with the coach at every move
mode-drill = Drills
mode-bbc = BBC Micro
mode-bbc-about = 15×15, as David Payne’s original dealt and drew it
mode-custom = Custom
mode-custom-about = Your own size, colours and limit
mode-pasted = Pasted
mode-streak = Streak { $streak }
mode-unfinished = Unfinished game
title-daily = Daily, { $date }
title-practice = Practice: { $title }
title-shape = { $mode } { $size }, { $colours } colours
title-centred = { $mode } { $size }, { $colours } colours, from the centre

## During play. $par is a number, or a range such as 61–68.

goal-corner = Pick colours to flood out from the top-left corner.
goal-marked = Pick colours to flood out from the marked cell.
goal-limit =
    { $limit ->
        [one] Make the board one colour within { $limit } move.
       *[other] Make the board one colour within { $limit } moves.
    }
goal-no-limit = Make the board one colour.
unwinnable =
    { $limit ->
        [one] This board cannot be won in { $limit } move: par is { $par }.
       *[other] This board cannot be won in { $limit } moves: par is { $par }.
    }
unwinnable-unproved =
    { $limit ->
        [one] No way to win this board in { $limit } move is known: par is { $par }.
       *[other] No way to win this board in { $limit } moves is known: par is { $par }.
    }
# There are always at least two colours.
doomed =
    { $moves ->
        [one] This game cannot be won: { $colours } colours are left, and only { $moves } move.
       *[other] This game cannot be won: { $colours } colours are left, and only { $moves } moves.
    }
waiting-deal = Dealing a board…
waiting-hint = Thinking…
waiting-review = Reviewing your game…

## Results

result-won = You win!
result-lost = Out of moves
result-over-par =
    { $over ->
        [0] Right on par
       *[other] { $over } over par
    }
result-short =
    { $moves ->
        [one] { $moves } move short
       *[other] { $moves } moves short
    }
# $moves is a range, such as 3–5.
result-about-short = { $moves } moves short
result-won-detail =
    { $moves ->
        [one] You won in { $moves } move.
       *[other] You won in { $moves } moves.
    }
result-lost-detail = Out of moves, with { $percent }% flooded.
result-conceded-detail = No win was left after move { $moves }.
result-par = Par is { $par }.
picture-key = Lighter cells were taken later.
picture-key-costly = Lighter was taken later. Red moves were costly.
# $result is one of the summaries below, or a line to share.
result-with-par = { $result }, par { $par }

## For a screen reader

announce-start = { $title }. The flood is { $colour }. No moves yet.
announce-move = { $colour }. Move { $moves }. Flooded { $percent }%.
announce-move-of = { $colour }. Move { $moves } of { $limit }. Flooded { $percent }%.
announce-won =
    { $moves ->
        [one] You win! { $moves } move.
       *[other] You win! { $moves } moves.
    }
announce-lost = Out of moves. Flooded { $percent }%.
# Makes a sentence of a heading.
announce-lead = { $lead }.
announce-clears = { $colour } can be finished off.

## The Daily

daily-offer =
    { $streak ->
        [0] Play today’s Daily
       *[other] Play today’s Daily · Streak { $streak }
    }
daily-offer-yesterday = Finish yesterday’s Daily for your streak
daily-next = The next Daily comes at midnight.
daily-next-hours =
    { $hours ->
        [one] Next Daily in { $hours } hour.
       *[other] Next Daily in { $hours } hours.
    }
daily-next-minutes =
    { $minutes ->
        [one] Next Daily in { $minutes } minute.
       *[other] Next Daily in { $minutes } minutes.
    }
daily-retry = Retry, and a win today still counts towards your streak.
daily-still-counts = You began this Daily on its day, so a win still counts towards your streak.
daily-later-try = A later try. A win still counts towards your streak.
daily-not-from-start = Practice. Only a win from the first move counts towards your streak.
daily-not-today = This is not today’s Daily, so it does not count towards your streak.
daily-result-stands = Your first result stands: { $result }.
calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# Two letters at most.
calendar-weekday =
    { $weekday ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
# The day that a week starts on: 1 for Monday, or 7 for Sunday.
calendar-first-weekday = 1
calendar-day = { $date }: { $news }
calendar-playing = Unfinished
calendar-still-counts = Unfinished, and a win still counts towards your streak
calendar-won-later = Won at a later try

## A friend's challenge

challenge-beat = Beat { $moves }
challenge-match = Match { $moves }
challenge-win = Win this one
challenge-they-won =
    { $moves ->
        [one] Your friend won this board in { $moves } move.
       *[other] Your friend won this board in { $moves } moves.
    }
challenge-they-lost = Your friend lost on this board.
challenge-ahead = You beat your friend.
challenge-level = You and your friend are level.
challenge-behind = Your friend did better.
challenge-lost = Lost
# Each is a result, such as “22 moves” or “Lost”.
challenge-both = You: { $mine }. Your friend: { $theirs }.
challenge-see = See their moves
challenge-warning = Seeing their moves makes this game aided.

## Sharing

share-won =
    { $moves ->
        [one] Won in { $moves } move
       *[other] Won in { $moves } moves
    }
share-lost =
    { $moves ->
        [one] Lost after { $moves } move
       *[other] Lost after { $moves } moves
    }
share-noted = { $result } ({ $notes })
share-aided = aided
share-later-try = later try

## Records

summary-won = Won in { $moves }
summary-lost = Lost
summary-playing =
    { $moves ->
        [one] { $moves } move made
       *[other] { $moves } moves made
    }
best-over-par =
    { $over ->
        [0] Par
       *[other] Par +{ $over }
    }

## Notices and errors. $detail is technical, and always in English.

notice-cannot-save = Floodit cannot save here: { $cause }.
notice-set-aside = The saved document could not be read: { $cause }. It is set aside as { $place }.
notice-newer = The saved document is from a newer version of Floodit. It is left untouched, so nothing will be saved.
notice-imported =
    { $games ->
        [0] Imported. It held no new finished games.
        [one] Imported { $games } finished game.
       *[other] Imported { $games } finished games.
    }
document-foreign = it is not a Floodit document
document-damaged = it is damaged ({ $detail })
document-newer = it is from a newer version of Floodit
error-import = That cannot be imported: { $cause }.
error-not-imported = Nothing was imported.
error-no-such-game = That game is no longer here.
error-shape = A game has sides of 2 to 64 cells, and 2 to 16 colours.
error-limit = A limit is 1 to 99,999 moves.
error-too-few-moves =
    { $limit ->
        [one] No board was found to win within { $limit } move: the shortest solution seen takes { $shortest }.
       *[other] No board was found to win within { $limit } moves: the shortest solution seen takes { $shortest }.
    }

## Reading text that was pasted. $text is a quotation from it.

read-skipped = { $text } was left out, as it is no part of the board.
read-guessed = The text can be read in two ways. It was read as { $size }.
read-odd-cells = { $text } was read as cells, but may be a slip.
read-both-cases = { $first } and { $second } were read as one colour. If they differ, give one another letter.
read-past-limit = This game was played past its limit of { $limit }, so it opens with none.
read-no-board = That is not a game code such as classic-7, a link, a Tatham game ID or a board.
read-several-boards = The text holds several boards: paste one. If it is one, put spaces between its cells.
read-ragged =
    { $cells ->
        [one] Line { $line } has { $cells } cell, but the rows above have { $expected }.
       *[other] Line { $line } has { $cells } cells, but the rows above have { $expected }.
    }
read-bad-code = That code opens no game: { $detail }.
read-tatham-seed = That is a random seed. In Simon Tatham’s Flood, copy the game ID from “Specific…” instead.
read-unreadable = That cannot be read as a board: { $detail }.
