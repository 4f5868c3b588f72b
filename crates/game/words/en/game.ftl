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

## Parts of sentences

count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
