### Drills, which are short positions to finish in exactly par, and Progress in Records.

mode-drill-about = Short puzzles that teach, in ten levels
drill-title = Drill, level { $level }
drill-title-mirrored = Drill from a game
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
drill-uncounted = This drill moves no level.

## Progress

progress-heading = Moves over par
progress-wins = Latest games won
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
progress-practise = Practise this in Drills
# $habit is a habit's name. One of the next two follows it.
habit-next = Your next habit: { $habit }.
habit-worth =
    { $moves ->
        [one] It is worth about { $moves } move a game.
       *[other] It is worth about { $moves } moves a game.
    }
# $games is at least 2.
habit-worth-little = It is worth about a move in { $games } games.
habit-waiting = Looking through your latest games…
habit-too-soon = Play a few more games, and your next habit appears here.
habit-none = No habit would clearly save you moves. Reviews show what is left.
