### Drills, which are short positions to finish in exactly par, and Progress in Records.

mode-drill-about = Short puzzles that teach, in ten levels
# A link under a newcomer’s lost game.
drill-invite = Learn with Drills
drill-title = Drill, level { $level }
drill-title-mirrored = Drill from a game
# One that Records offered, to practise one kind of reason.
drill-title-practice = Practice drill
drill-level = Level { $level }
# Three steps make a level, and are drawn as dots. $all is 3.
drill-standing = Level { $level }, step { $steps } of { $all }
drill-next = Next drill

## Above the board: the task, and then at most one of the others. Together, two lines on a phone.

drill-task =
    { $limit ->
        [one] Flood the board in { $limit } move.
       *[other] Flood the board in { $limit } moves.
    }
drill-lesson-idle = Pick only colours that touch the flood.
drill-lesson-clear = When all that is left of a colour touches the flood, pick it.
drill-lesson-far = Head for the cell that would take the most moves to reach.
drill-lesson-nearer = Pick the colour that leads towards most of the board.
drill-lesson-opens = Pick the colour that brings the most new cells into touch.
drill-own = You lost a move here in a game. The board is mirrored.
drill-returned = You missed this one before.

## The result. A clean finish has no costly move, hint or undo.

drill-clean = Clean finish
drill-finished = Finished
drill-up = Up to level { $level }!
drill-down = Back to level { $level }.
drill-to-go =
    { $more ->
        [one] { $more } more to reach level { $level }.
       *[other] { $more } more to reach level { $level }.
    }
drill-easier = This one is below your level, so it is no step up.
drill-top = You are at the top level.
drill-missed = Not clean at the first try, so it will come back in a few days.
drill-counted = Only the day’s first try counts.

## Progress

progress-heading = Moves over par
progress-empty = Finish a game without help to see how near to par you come.
progress-typical =
    { $over ->
        [0] You typically finish on par.
        [one] You typically finish { $over } move over par.
       *[other] You typically finish { $over } moves over par.
    }
# $before is the same number for the earlier half of the chart.
progress-trend =
    { $over ->
        [0] Lately you finish on par. Before, it was { $before } over.
        [one] Lately you finish { $over } move over par. Before, it was { $before }.
       *[other] Lately you finish { $over } moves over par. Before, it was { $before }.
    }
# The words for one bar of the chart. $game is a mode, such as Classic, and then has its date added.
progress-game = { $game }, { $date }
progress-won =
    { $over ->
        [0] { $game }: on par
       *[other] { $game }: { $over } over par
    }
progress-lost = { $game }: lost, at least { $over } over par
# One of these five is followed by progress-share.
progress-idle = What costs you most is picking a colour that takes nothing.
progress-clear = What costs you most is passing over a colour that you could clear.
progress-far = What costs you most is not heading for the farthest cell.
progress-nearer = What costs you most is missing the colour that brings more of the board nearer.
progress-opens = What costs you most is missing the colour that brings more new cells into touch.
progress-share =
    { $all ->
        [one] That was your { $all } costly move.
       *[other] That was { $moves } of your { $all } costly moves.
    }
progress-practise = Practise this in Drills
