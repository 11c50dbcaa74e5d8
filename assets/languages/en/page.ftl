### The published page. Its script fills in the arguments, so use only text, arguments and plurals. Backticks mark a key of the keyboard.

page-all-levels = All Levels
page-all-stars = Nobody can do it faster.
page-allowed =
    { $minutes ->
        [one] { $minutes } minute to get out
       *[other] { $minutes } minutes to get out
    }
page-at-the-start = At the start.
page-author = by { $author }
page-back-at = Back at minute { $minute }.
page-back-to-mistake = Back to the Mistake
page-begun =
    { $minutes ->
        [one] Begun: { $minutes } minute left
       *[other] Begun: { $minutes } minutes left
    }
page-best-is =
    { $best ->
        [one] The best possible is { $best } minute.
       *[other] The best possible is { $best } minutes.
    }
page-blame = The mistake was step { $step }, marked with a cross.
page-cheer = You are free! You escaped from every level.
page-copied = Copied
page-copy-by-hand = The moves are selected. Copy them from here.
page-copy-moves = Copy Moves
page-copy-tip = Copies your walk as the letters U, D, L and R, to send to someone
page-dotted-line = The dotted line leads to { $name }.
page-down = Down
page-go-to = Go to { $name } next. Press Hint again for the way.
page-help-click = Click a cell to walk there, or step with the arrow keys or WASD.
page-help-drag = Drag to move the view. A short flick takes one step.
page-help-hint = `H` gives a hint.
page-help-keys = `Backspace` takes back. `R` restarts. `L` says what is around you.
page-help-swipe = Swipe to take one step. Pinch to zoom.
page-help-tap = Tap a cell to walk there.
page-help-zoom = The wheel or `+` and `-` zoom. Drag to move the view.
page-hint = Hint
page-inescapable =
    nothing was written, because { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } cannot be escaped in time:
      { $list }
page-is-best = That is the best possible.
page-left = Left
page-levels = Levels
page-locked-door = A locked door is in the way.
page-maze = { $name }: a maze of { $rows } rows and { $columns } columns
page-minutes-left =
    { $minutes ->
        [one] { $minutes } minute left.
       *[other] { $minutes } minutes left.
    }
page-needed-more =
    { $needed ->
        [one] You needed { $needed } more minute.
       *[other] You needed { $needed } more minutes.
    }
page-needs-key = Door { $door } needs key { $key }.
page-needs-script = This game needs JavaScript, which is off here. An iPhone or an iPad turns it off for a file that was attached to a message.
page-no-longer-in-time = You can no longer get out in time.
page-no-way = There is no way to that cell.
page-none-to-spare = You can get out in time, with no minute to spare. Press Hint again for more.
page-open-elsewhere = Open the file on a computer, or ask the sender to put it on a website and to send you the link.
page-perfect-route = This level needs a perfect route, so plan before you walk.
page-picked-up = Picked up key { $key }.
page-place = Row { $row }, column { $column }.
page-record =
    { $record ->
        [one] ✓ Out in { $record } minute
       *[other] ✓ Out in { $record } minutes
    }
page-record-best =
    { $record ->
        [one] ★ Best: { $record } minute
       *[other] ★ Best: { $record } minutes
    }
page-restart = Restart
page-right = Right
page-rule-keys = A key opens every door with its letter, and is never used up. You may not need every key.
page-rule-time = Get out within the minutes that you are given. Thinking takes no time.
page-rule-walk = Walk to the exit. Each step up, down, left or right takes a minute.
page-run = { $direction } { $steps }
page-see-ending = See the Ending
page-sheet-answer = Answer { $number }. { $name }
page-sheet-leg = To { $name }: { $moves }
page-sheet-task =
    { $minutes ->
        [one] Walk from the flag to the exit in { $minutes } minute or fewer.
       *[other] Walk from the flag to the exit in { $minutes } minutes or fewer.
    }
page-sight = { $direction }: { $name }.
page-sight-far = { $direction }: { $name }, { $steps } cells away.
page-stars = You have { $stars } of { $levels } stars. The best possible time in a level earns one.
page-take-back = Take Back
page-tally = { $won } of { $levels } escaped
page-through-door = Through door { $door }.
page-to-spare =
    { $spare ->
        [one] You can get out in time, with { $spare } minute to spare. Press Hint again for more.
       *[other] You can get out in time, with { $spare } minutes to spare. Press Hint again for more.
    }
page-too-far =
    { $minutes ->
        [one] { $minutes } minute, more than you have
       *[other] { $minutes } minutes, more than you have
    }
page-too-large = This level is too large for the page to work out a hint.
page-took-back =
    { $minutes ->
        [one] Took back { $minutes } minute.
       *[other] Took back { $minutes } minutes.
    }
page-total =
    { $total ->
        [one] It took you { $total } minute in all.
       *[other] It took you { $total } minutes in all.
    }
page-try-another-way = Try another way from here. The cross marks the mistake.
page-unit =
    { $minutes ->
        [one] minute left
       *[other] minutes left
    }
page-untitled = Key and door mazes
page-up = Up
page-walk-is-back = Your earlier walk is back.
page-wall = You cannot walk into a wall.
page-whole-level = Whole Level
page-your-moves = Your moves
page-zoomed-in = Zoomed in. Now tap the cell to walk to.
