### The published page. Its script fills in the arguments, so use only text, arguments and plurals. Backticks mark a key of the keyboard.

page-inescapable =
    nothing was written, because { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } cannot be escaped in time:
      { $list }
page-untitled = Key and door mazes
page-perfect-route = This level needs a perfect route, so plan before you walk.
page-blame = The mistake was step { $step }, marked with a cross.
page-needed-more =
    { $needed ->
        [one] You needed { $needed } more minute.
       *[other] You needed { $needed } more minutes.
    }
page-is-best = That is the best possible.
page-best-is =
    { $best ->
        [one] The best possible is { $best } minute.
       *[other] The best possible is { $best } minutes.
    }
page-too-large = This level is too large for the page to work out a hint.
page-no-longer-in-time = You can no longer get out in time.
page-none-to-spare = You can get out in time, with no minute to spare. Press Hint again for more.
page-to-spare =
    { $spare ->
        [one] You can get out in time, with { $spare } minute to spare. Press Hint again for more.
       *[other] You can get out in time, with { $spare } minutes to spare. Press Hint again for more.
    }
page-go-to = Go to { $name } next. Press Hint again for the way.
page-dotted-line = The dotted line leads to { $name }.
page-record-best =
    { $record ->
        [one] ★ Best: { $record } minute
       *[other] ★ Best: { $record } minutes
    }
page-record =
    { $record ->
        [one] ✓ Out in { $record } minute
       *[other] ✓ Out in { $record } minutes
    }
page-begun =
    { $minutes ->
        [one] Begun: { $minutes } minute left
       *[other] Begun: { $minutes } minutes left
    }
page-allowed =
    { $minutes ->
        [one] { $minutes } minute to get out
       *[other] { $minutes } minutes to get out
    }
page-all-stars = Nobody can do it faster.
page-stars = You have { $stars } of { $levels } stars. The best possible time in a level earns one.
page-total =
    { $total ->
        [one] It took you { $total } minute in all.
       *[other] It took you { $total } minutes in all.
    }
page-tally = { $won } of { $levels } escaped
page-unit =
    { $minutes ->
        [one] minute left
       *[other] minutes left
    }
page-sheet-task =
    { $minutes ->
        [one] Walk from the flag to the exit in { $minutes } minute or fewer.
       *[other] Walk from the flag to the exit in { $minutes } minutes or fewer.
    }
page-sheet-leg = To { $name }: { $moves }
page-sheet-answer = Answer { $number }. { $name }
page-up = Up
page-down = Down
page-left = Left
page-right = Right
page-wall = You cannot walk into a wall.
page-locked-door = A locked door is in the way.
page-no-way = There is no way to that cell.
page-needs-key = Door { $door } needs key { $key }.
page-sight-far = { $direction }: { $name }, { $steps } cells away.
page-sight = { $direction }: { $name }.
page-run = { $direction } { $steps }
page-maze = { $name }: a maze of { $rows } rows and { $columns } columns
page-zoomed-in = Zoomed in. Now tap the cell to walk to.
page-through-door = Through door { $door }.
page-picked-up = Picked up key { $key }.
page-walk-is-back = Your earlier walk is back.
page-took-back =
    { $minutes ->
        [one] Took back { $minutes } minute.
       *[other] Took back { $minutes } minutes.
    }
page-back-at = Back at minute { $minute }.
page-at-the-start = At the start.
page-try-another-way = Try another way from here. The cross marks the mistake.
page-place = Row { $row }, column { $column }.
page-minutes-left =
    { $minutes ->
        [one] { $minutes } minute left.
       *[other] { $minutes } minutes left.
    }
page-too-far =
    { $minutes ->
        [one] { $minutes } minute, more than you have
       *[other] { $minutes } minutes, more than you have
    }
page-see-ending = See the Ending
page-all-levels = All Levels
page-copied = Copied
page-copy-by-hand = The moves are selected. Copy them from here.
page-needs-script = This game needs JavaScript, which is off here. An iPhone or an iPad turns it off for a file that was attached to a message.
page-open-elsewhere = Open the file on a computer, or ask the sender to put it on a website and to send you the link.
page-cheer = You are free! You escaped from every level.
page-rule-walk = Walk to the exit. Each step up, down, left or right takes a minute.
page-rule-keys = A key opens every door with its letter, and is never used up. You may not need every key.
page-rule-time = Get out within the minutes that you are given. Thinking takes no time.
page-levels = Levels
page-whole-level = Whole Level
page-back-to-mistake = Back to the Mistake
page-help-click = Click a cell to walk there, or step with the arrow keys or WASD.
page-help-keys = `Backspace` takes back. `R` restarts. `L` says what is around you.
page-help-hint = `H` gives a hint.
page-help-zoom = The wheel or `+` and `-` zoom. Drag to move the view.
page-help-tap = Tap a cell to walk there.
page-help-swipe = Swipe to take one step. Pinch to zoom.
page-help-drag = Drag to move the view. A short flick takes one step.
page-hint = Hint
page-take-back = Take Back
page-restart = Restart
page-copy-tip = Copies your walk as the letters U, D, L and R, to send to someone
page-copy-moves = Copy Moves
page-your-moves = Your moves
page-author = by { $author }
