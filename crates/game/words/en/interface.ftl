### The labels, settings and Help that the page and the terminal game draw around a game.

## The game's name and the ways out of it. The first four also head their sheets.

modes = Modes
records = Records
settings = Settings
help = Help
# Read out for the button that names the mode and opens the list of them.
mode-is = Mode: { $title }
page-description = Flood the board with one colour, then learn where you lost a move.
# Read out for the row of Records, Settings and Help.
more = More
# Read out for the part of the page that has the messages and the buttons.
game = Game
colours = Colours

## Counters. Each is a short label with a number after it.

moves = Moves
flooded = Flooded
par = Par
best = Best score
score = Score
time = Time
streak = Streak
limit = Limit
percent = { $percent }%

## Buttons. Five or six stand side by side on a phone, so keep each to about ten letters.

undo = Undo
redo = Redo
hint = Hint
restart = Restart
retry = Retry
new-game = New game
review = Review
share = Share
back = Back
previous = Previous
next = Next
# Go to the costly move before or after this one.
previous-costly = Previous costly move
next-costly = Next costly move
watch = Watch
pause = Pause
play = Play
try-from-here = Try from here
# Returns to the game that Restart or New game has just left.
take-back = Resume that game
# Leaves a past game for the one that was on the screen.
back-to-game = Back to your game
reload = Reload
close = Close
cancel = Cancel
dismiss = Dismiss
zoom-in = Zoom in
zoom-out = Zoom out

## Beside the board.

game-left = You left a game unfinished.
aided = Aided
aided-about = An aided game sets no best
new-best = New best
friend = Friend
# Read out for the picture of a finished game.
picture-label = How the board was flooded: the later a cell was taken, the lighter it is
# After a first touch on the board, which does nothing unless the player wants it to.
touch-explained = Pick a colour with the buttons below.
touch-enable = Let me tap cells
# What a badge on a colour's button means.
badge-hint = The hint
badge-clears = Can be finished off
badge-perfect = Perfect here
badge-costly = Costs a move

## Notices. $cause is a whole sentence.

coach-failed = The coach could not start. Check the connection, and ask again.
page-incomplete = Part of the game did not load. Check the connection.

## The review's chart.

chart-label = Move under review
chart-caption = Best total still possible
chart-limit = Limit { $limit }
chart-par = Par { $par }

## The board, for a screen reader.

board-label = Board, { $rows } { $rows ->
        [one] row
       *[other] rows
    } by { $columns } { $columns ->
        [one] column
       *[other] columns
    }
cell-flooded = flooded
cell-origin = origin
bbc-legend = Keys: 1 red, 2 green, 3 yellow, 4 blue, 5 magenta, 6 cyan

## The form for a Custom game.

custom-size = Size
custom-small = Small
custom-width = Width
custom-height = Height
custom-ranges = Sides from 2 to 64, and 2 to 16 colours.
custom-origin = Start from
custom-corner = The corner
custom-centre = The centre
custom-limit = Move limit
limit-gentle = Gentle
limit-easy = Easy
limit-medium = Medium
limit-hard = Hard
limit-moves = A number
limit-none = No limit
limit-gentle-about = Taking the most cells at every move usually wins.
limit-easy-about = Five moves more than the shortest solution found.
limit-medium-about = Two moves more than the shortest solution found.
limit-hard-about = Only as many moves as the shortest solution found.
limit-moves-about = As many moves as you choose.
limit-none-about = Play until the board is one colour, with no score.
custom-moves = Moves allowed
# The button that makes the board.
deal = Deal

## The calendar of Dailies.

# Heads the calendar, and is a button that opens it.
calendar = Past Dailies
calendar-earlier = Month before
calendar-later = Month after
calendar-about = Pick a day to play it, or to see your game. Each win shows its moves over par, and filled days count towards a streak.

## Opening and sharing.

open = Open
open-board = Open a board
open-field = A code, a link, a friend’s message, a game ID from Simon Tatham’s Flood, or the rows of a board
open-picture = From a screenshot…
share-board = Share this board
share-moves = Include my moves
share-loopback = This page runs on your own computer, so you share a code. “Open a board” takes it, in any copy of Floodit.
share-picture = Share the picture
share-send = Send…
share-copy = Copy
share-copied = Copied to the clipboard.
share-not-copied = The browser would not copy it. It is selected for you to copy.

## Records.

records-played = Played
records-won = Won
records-longest-streak = Longest streak
records-empty = Finish a game and it appears here, ready to review.
records-bests = Bests
records-habits = Chances taken in your latest games
records-bar-key = One bar a game, the latest on the right. Striped is lost, and faint is aided.
records-unfinished = Unfinished games
records-past = Past games
records-more = Show more
records-export = Export
records-import = Import
records-moving = These move your records between browsers and the terminal game. Importing adds games, and keeps the settings that you have chosen here.
records-erased = A browser can erase your records: Safari does after seven days of use without a visit here, and an app installed on an iPhone starts with none. Export keeps a copy.
records-unreadable-file = That file cannot be read.

## Settings.

setting-language = Language
setting-theme = Theme
setting-palette = Palette
setting-symbols = Symbols on cells
setting-outline = Origin and outline
setting-show-par = Show par during play
setting-touch-cells = Touching a cell plays its colour
choice-auto = Auto
choice-on = On
choice-off = Off
theme-light = Light
theme-dark = Dark
palette-default = Default
palette-soft = Soft
palette-bbc = BBC
palette-own = My own
palette-reset = Reset my colours
palette-colour = Colour { $number }
setting-palette-about = Default suits every kind of colour vision. Auto uses it, except in BBC Micro and on a board that came with its own colours.
setting-symbols-about = Each cell shows its colour’s key. Auto does so above eight colours.
setting-outline-about = Marks where the flood began, and its edge. Auto does so except in BBC Micro.

## Help. Each topic has a heading, and paragraphs that may have a word or two before them.

help-rules = How to play
help-method = The method
help-goal = Make the whole board one colour before your moves run out.
help-flood = The flood starts at the marked cell. Pick a colour: the flood turns that colour and takes in every patch of it along its edge. Picking the flood’s own colour is free.
help-picture = A small board, as the flood turns from blue to yellow to red and grows each time
help-score = A win scores one point, and one more for each move to spare.
help-par = The fewest moves that finish the board. Where that is not proved, you see a range.
help-streak = The days in a row on which you won that day’s Daily from its first move. Any attempt begun on the day counts, so you can try again.
help-coach = The coach
help-hint = Names a colour that starts a shortest finish, and says why.
help-review = After a game, each move is either perfect or costs one move. Look for the better colour and see why, or try again from there.
help-practice = A game in which each move is judged, and a tick marks a colour that you can finish off. Try from here begins one too.
help-drills = Short boards to finish in exactly par, with each move judged as you make it. Clean finishes raise your level, and some come from your own costly moves.
help-chart = Chart
help-chart-about = The best total still possible after each move. The win slipped away where it passes the limit.
help-aided = Undo, a hint, or a board that the coach has shown you makes a game aided. It counts, but sets no best.
help-questions = Questions
help-winnable = Can every board be won?
help-winnable-about = Every fresh deal can: the solver checks it first. If a board from a code cannot be won, the game says so.
help-kept = Where are my records kept?
help-kept-browser = In this browser, on this device, and nowhere else. Export, in Records, saves a copy.
help-keys = Keys
help-keys-more-colours = More colours
help-keys-step = Previous or next move
help-keys-costly = Previous or next costly move
help-about = About
help-bbc = The BBC Micro mode is David Payne’s Floodit, with its screen and the very boards that it dealt.
help-tatham = Simon Tatham’s puzzle collection has this game as Flood, and its game IDs open here.
help-hardness = Finding par is NP-hard from three colours on (Clifford, Jalsenius, Montanaro and Sach, 2012), so on a large board the coach may give a range.
help-licence = Floodit is free software, under the MIT or Apache 2.0 licence. It works offline and sends nothing anywhere.
