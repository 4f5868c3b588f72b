### What the coach says. $colour and $rival are colours' names: $colour is the one that the coach
### favours, and $rival the one that was played or is tempting. A phone has room for about 100
### letters in a reason. A value that is called a range is a number, or text such as 3–5.

coach-thinking = Still thinking…

## Reasons. Each is a fact about the board, and must not sound like a proof.

reason-idle = { $rival } takes no cells here, but { LOWER($colour) } takes { $count }.
reason-clear =
    { $count ->
        [one] { $colour } takes the last cell of its colour, so you never need it again.
       *[other] { $colour } takes the last { $count } cells of its colour, so you never need it again.
    }
# $next is a list of $count colours.
reason-setup =
    { $count ->
        [one] { $colour } first, and then { LOWER($next) } can be finished off in one move.
       *[other] { $colour } first, and then { LOWER($next) } can be finished off in one move each.
    }
# $other is at least 2, and $count is one less.
reason-far =
    { $other ->
        [one] The farthest cell is { $other } move away. { $colour } makes that { $count }; { LOWER($rival) } gets no nearer.
       *[other] The farthest cell is { $other } moves away. { $colour } makes that { $count }; { LOWER($rival) } gets no nearer.
    }
# $count is at least 2 here and in the next.
reason-nearer =
    { $count ->
        [one] { $colour } brings { $count } cell a move nearer to the flood; { LOWER($rival) }, only { $other }.
       *[other] { $colour } brings { $count } cells a move nearer to the flood; { LOWER($rival) }, only { $other }.
    }
reason-opens =
    { $count ->
        [one] After { LOWER($colour) }, { $count } new cell touches the flood
       *[other] After { LOWER($colour) }, { $count } new cells touch the flood
    }; after { LOWER($rival) }, { $other ->
        [0] none
       *[other] only { $other }
    }.
# $next is the best move after $colour.
reason-pair =
    { $count ->
        [one] { $colour } and then { LOWER($next) } bring { $count } new cell into touch
       *[other] { $colour } and then { LOWER($next) } bring { $count } new cells into touch
    }; { LOWER($rival) } and any next move, only { $other }.
# The two finishes are drawn under it.
reason-none = No simple rule shows why. Compare the finishes after { LOWER($colour) } and after { LOWER($rival) }.

## The marks on the board, for someone who cannot see them.

marks-taken =
    { $count ->
        [0] Nothing is marked.
        [one] Marked: the cell that { LOWER($colour) } takes.
       *[other] Marked: the { $count } cells that { LOWER($colour) } takes.
    }
marks-setup = Marked: the cells that can then be finished off.
# $route is a list of colours.
marks-far = Marked: the farthest cell, in row { $row }, column { $column }, and the route to it: { $route }.
marks-nearer =
    { $count ->
        [one] Marked: the cell that { LOWER($colour) } brings nearer.
       *[other] Marked: the { $count } cells that { LOWER($colour) } brings nearer.
    }
marks-opens =
    { $count ->
        [one] Marked: the cell that would newly touch the flood.
       *[other] Marked: the { $count } cells that would newly touch the flood.
    }

## Pointing at a colour. In a review, one of the last three follows one of the first two.

preview-own = The flood is { LOWER($colour) } already.
preview-takes =
    { $count ->
        [0] { $colour } takes no cells.
        [one] { $colour } takes { $count } cell.
       *[other] { $colour } takes { $count } cells.
    }
preview-touches =
    { $count ->
        [one] { $colour } takes { $count } cell, and brings { $touched } into touch.
       *[other] { $colour } takes { $count } cells, and brings { $touched } into touch.
    }
# $total counts every move of the shortest game with this colour here. In the last it is a range.
preview-perfect = It is perfect: { $total } in all.
preview-costly = It costs a move: { $total } in all.
# Both are ranges.
preview-unproved = Moves in all after it: { $total }.

## Buttons under a reason. Two or three stand side by side on a phone.

offer-watch = Watch { LOWER($colour) }
# Shows the move that was better.
offer-reveal = Show me
# Goes back to just before that move.
offer-rewind = Try move { $number } again
# Opens one of the method's small boards.
offer-try = Try it

## Hints. $finish is one of the first two.

hint-finish =
    { $moves ->
        [one] { $colour } finishes in { $moves } move
       *[other] { $colour } finishes in { $moves } moves
    }
hint-finish-unproved =
    { $moves ->
        [one] { $colour } finishes in at most { $moves } move
       *[other] { $colour } finishes in at most { $moves } moves
    }
hint-no-limit = { $finish }.
hint-spare =
    { $spare ->
        [0] { $finish }, with none to spare.
       *[other] { $finish }, with { $spare } to spare.
    }
hint-past-limit = { $finish }, { $past } past the limit.
hint-unproved = Unproved: there may be a shorter way.
win-gone = The win is gone.

## A move that is judged as it is made.

verdict-perfect = Move { $number } was perfect.
verdict-too-late = Move { $number } was perfect, but the win was already gone.
verdict-costly = { $colour } cost a move.
verdict-slip = { $colour } let the win slip away.
verdict-unproved = Move { $number } is too hard to judge.
practice-start = Each move is judged. A tick marks a colour that you can finish off. Hold or point at a colour to see what it would do.
practice-again = Your move { $number } again: look for the best colour.

## Watching a finish

watch-shortest =
    { $moves ->
        [one] A shortest finish: { $moves } move
       *[other] A shortest finish: { $moves } moves
    }
watch-starting =
    { $moves ->
        [one] The best finish that starts with { LOWER($colour) }: { $moves } move
       *[other] The best finish that starts with { LOWER($colour) }: { $moves } moves
    }
watch-unproved =
    { $moves ->
        [one] The best finish found: { $moves } move
       *[other] The best finish found: { $moves } moves
    }

## The review

review-over-par-range = { $least }–{ $most } over par
review-over-par-at-most = At most { $most } over par
review-all-perfect = Every move was perfect.
review-costly =
    { $moves ->
        [one] { $moves } move was costly.
       *[other] { $moves } moves were costly.
    }
review-unproved =
    { $moves ->
        [one] { $moves } move is unproved.
       *[other] { $moves } moves are unproved.
    }
review-slip = The win slipped away at move { $number }.
review-move = Move { $number }: { $colour }
review-end = The end
review-move-unproved = Unproved: this position is too hard to judge.
review-move-perfect = Perfect.
review-move-only = Perfect, and the only perfect move.
# $colours is one name, or several joined by “or”.
review-move-as-good = Perfect. { $colours } was as good.
review-move-costly = This cost a move.
review-move-slip = This let the win slip away.
review-better = { $colours } was perfect.
review-find = Which colour was better? Pick one to find out.
# $left is a range.
review-end-short = Moves still needed: { $left }.

## The method. Each habit has a name, a tip for Help and Records, and for its drills the whole rule of
## a player who has it and the habits before it.

habit-clear = Finish off a colour
tip-clear = When every cell left of a colour touches the flood, pick it. You must pick it once more anyway, so this never costs a move.
rule-clear = Finish off a colour if all that is left of it touches the flood. Otherwise take the most cells.
habit-opens = Touch the most cells
tip-opens = If no colour can be finished off, pick the one that brings the most new cells into touch, not the one that takes the most. They are what your next move can take.
rule-opens = Finish off a colour if you can. Otherwise bring the most new cells into touch.
habit-ahead = Look two moves on
tip-ahead = First look for a move after which colours can be finished off. Failing that, find the pair of moves that brings the most new cells into touch.
rule-ahead = Finish off a colour if you can. Otherwise pick the move after which most colours can be finished off. In a tie, bring the most new cells into touch in two moves.
habit-far = Head for the farthest cell
tip-far = Before you count cells, find the one that is most moves away, often in the opposite corner, and bring it nearer. Near cells get taken along the way.
rule-far = Finish off a colour if you can, or pick the move after which most can be finished off. In a tie, bring the farthest cell nearer, and then the most new cells into touch in two moves.
kind-idle = Always take something
tip-idle = A colour that does not touch the flood takes nothing, and still uses a move.
kind-border = Look along the border
tip-border = If nothing else stands out, pick the colour that touches most of the flood’s border.
# Under a lost game, with the next as a button.
method-in-short = To win nine games in ten: finish off a colour when you can, and otherwise touch the most new cells.
method-learn = Learn the method
