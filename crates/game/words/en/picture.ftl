### The page's editor, where a board is read from a screenshot of any Flood-It game, or drawn.

# The sheet's titles, for a drawing and for a screenshot.
picture-draw = Draw a board
picture-title = Check the board

picture-reading = Reading the picture…
picture-read =
    Read as { $width }×{ $height } in { $colours ->
        [one] { $colours } colour
       *[other] { $colours } colours
    }.
picture-shape-doubtful = Check the size and the number of colours.
# A question mark is drawn on each of these cells.
picture-doubts =
    { $count ->
        [one] Check the cell marked “?”.
       *[other] Check the { $count } cells marked “?”.
    }

## Correcting and drawing.

# A button that leads back to the editor, and one that empties its board.
picture-edit = Edit board
picture-clear = Clear
picture-touch = Choose a colour, then the cells that should have it.
# S and N are keys, and stay as they are.
picture-keys = Keys: arrows move, a colour’s key paints, S sets the start, N finds the next “?”.
# Under a narrow button that moves the cell where the flood starts. A noun.
picture-start = Start
# Over a narrow field for the move limit.
picture-moves-left = Moves left

## For screen readers. $symbol is the colour's key, such as 3.

picture-board = The board to edit
picture-colour = Colour { $symbol }
picture-cell = Row { $row }, column { $column }: colour { $symbol }
# Follows picture-cell, after a comma.
picture-doubt = doubtful

## Refusals.

picture-no-board = There is no board in this picture. If you see one, give its width and height.
picture-no-such-board = The picture shows no board of that size and number of colours.
picture-one-colour = A board needs at least two colours.
picture-damaged = This file is not a picture, or it is damaged.
# $format is a name such as HEIC.
picture-format = This browser cannot open this { $format } picture. Save it as PNG or JPEG.
picture-file-too-long = This file is too big to be a screenshot.
picture-too-large =
    This picture is past the limit of { $megapixels ->
        [one] { $megapixels } megapixel
       *[other] { $megapixels } megapixels
    }.
