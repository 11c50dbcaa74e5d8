### The panels round the maze.

panel-accept-the-change = Accept the Change
panel-add-level = Add Level
panel-arrives-at = Arrives at
panel-auto-play = Auto-play
panel-back-to-the-level = Back to the Level
panel-but-misses-goal = But it misses its goal
panel-cell = Row { $row }, column { $column }: { $tile }
panel-choose-tile = Choose the { $tile }
panel-clear = Clear
panel-close-the-welcome = Close the Welcome
panel-curve-of-difficulty = Curve of difficulty
panel-deadline-rule = t is a whole number from 1 to 4,294,967,295
panel-design-notes = Design notes
panel-dismiss = Dismiss
panel-draw-first = Drag along the way that he should go, and turn back wherever a key should lie. The exit goes at the end.
panel-draw-let-go = Let go to see puzzles. You can then draw on.
panel-draw-rival = Now draw the way that players should try, from the start to the end of the route.
panel-edit = Edit…
panel-fault = Line { $line }, column { $column }: { $message }
panel-fewer-notes = Show fewer notes
panel-fewer-reasons = Show fewer reasons
panel-fewer-repairs = Show fewer repairs
panel-fewer-routes = Show fewer routes
panel-field-of-level = { $field } of level { $number }
panel-find-my-bug = Find My Bug
panel-finding-fastest = Finding the fastest…
panel-finding-why = Finding out why…
panel-flawed-line = This line will not do: { $flaw }.
panel-gallery-about = Point to preview, and click to apply.
panel-goal = Goal
panel-goal-met = met
panel-goal-missed = Goal missed. { $text }
panel-goal-part = Goal. { $name }
panel-goal-waits = waits for an escape in time
panel-goals-order = The goal's order
panel-graph-broken-line = A broken line is one of several ways.
panel-graph-title = Which key leads to which
panel-has-way-out = There is a way out
panel-if-you-meant-it = if you meant it.
panel-incomplete = Incomplete
panel-judge-text = Judge Text
panel-kept-areas =
    { $areas ->
        [one] { $areas } kept area
       *[other] { $areas } kept areas
    }
panel-keys-held = Keys held: { $keys }
panel-late-minute = Minute { $minute }: too late
panel-late-route = { $reason }: too late
panel-leg = { $leg } Arrives at minute { $minute }.
panel-leg-late = { $leg } Arrives at minute { $minute }, which is too late.
panel-legend-longer = longer
panel-legend-meets-goal = meets the goal
panel-legend-no-change = no mark: no change
panel-legend-no-escape = no escape
panel-legend-shorter = shorter
panel-legend-too-slow = too slow
panel-levels = Levels
panel-levels-solved = Levels solved
panel-make-this-the-goal = Make This the Goal
panel-maze = Maze. Cursor at { $at }: { $tile }
panel-minute = Minute { $minute }
panel-minutes = Minutes
panel-mirrored-walls = Walls that mirror walls outside the selection stay, to keep the symmetry.
panel-misses-its-goal = Misses its goal
panel-mistake-after = Likely mistake: going from { $key } to { $target }.
panel-mistake-first = Likely mistake: going to { $target } first.
panel-more = More
panel-more-notes =
    { $more ->
        [one] Show { $more } more note
       *[other] Show { $more } more notes
    }
panel-more-reasons =
    { $more ->
        [one] Show { $more } more reason
       *[other] Show { $more } more reasons
    }
panel-more-repairs =
    { $more ->
        [one] Show { $more } more repair
       *[other] Show { $more } more repairs
    }
panel-more-routes =
    { $more ->
        [one] Show { $more } more route
       *[other] Show { $more } more routes
    }
panel-new-level = New Level
panel-next-step = Next step
panel-no-hint = Add a hint for players
panel-no-keys = No keys
panel-no-level-fails = No level fails.
panel-no-repair = None was found.
panel-no-way-out = No way out
panel-only-those-that-fail = Only those that fail
panel-open = Open…
panel-options = Options…
panel-overview-levels = The levels of the pack
panel-overview-title = Overview of the pack
panel-past-limits = Past the limits of { $judge }: { $objections }.
panel-paste-judge-input = Paste Judge Input…
panel-pin = Pin
panel-pin-suggestion = Pin suggestion { $number }
panel-pin-tip = Keeps this one when you ask for more.
panel-pin-tuning = Pin tuning { $number }
panel-play = Play
panel-play-it = Play It
panel-play-suggestion = Play suggestion { $number }
panel-play-tip = Lets you play this one with its answer hidden. Your level does not change.
panel-play-tuning = Play tuning { $number }
panel-point-for-route = Point at that sentence to see the route.
panel-preview = Preview
panel-repair = Repair: { $title }
panel-repairs-title = Repairs: click to apply
panel-rival = Rival
panel-rival-minutes =
    { $minutes ->
        [one] Rival: { $minutes } minute
       *[other] Rival: { $minutes } minutes
    }
panel-rival-route = Route { $rival }
panel-route = Route
panel-route-tip = Click to play this route on the maze.
panel-routes = Routes
panel-rule-deadline = He escapes only if he takes fewer minutes than the deadline t.
panel-rule-keys = A key { $key } opens every door { $door } of its letter, and he keeps it.
panel-rule-walk = The prisoner walks from the start { $start } to the exit { $exit }, one cell each minute.
panel-searching-card = Searching
panel-show-puzzles = Show Puzzles
panel-show-the-answers = Show the answers
panel-show-this-at-start = Show this at start
panel-size-rule = A size is a whole number from 1 to 256
panel-solving = Solving…
panel-sort-by-difficulty = Sort by Difficulty
panel-style-tip = The walls to build.
panel-suggestion = Suggestion: { $description }
panel-suggestions = Suggestions
panel-symmetry = Symmetry
panel-symmetry-tip = Repeats each wall that you paint on the other side of the level. Use it for a tidy look.
panel-take-back = Take Back
panel-tally = { $passing } of { $levels } pass
panel-text-box = Judge text
panel-text-holds-one-level = This panel holds one level. Paste onto the maze to add several.
panel-text-title = { $judge } text
panel-then-click = and click a cell.
panel-tightest-t = Tightest t
panel-timeline = Timeline
panel-tip-counter-example = Space walks the route. F8 goes back to the pack.
panel-tip-gesture = Esc cancels.
panel-tip-no-route = F8 goes back to the pack.
panel-tip-overview = Drag a level to move it, and double-click to open it. Click a name or a hint to change it.
panel-tip-paint = Drag to paint. The right button erases. Ctrl+K finds any command, and F1 is help.
panel-tip-pick = Click a cell to take its tile.
panel-tip-playing = Esc goes back to editing. Paste copied moves to replay them.
panel-tip-program = F5 tests the program. F8 goes back to the pack.
panel-tip-program-search = Ctrl+Left and Ctrl+Right step through the minutes. Click a map to enlarge it.
panel-tip-route = Drag or click to draw. A right click takes back.
panel-tip-search = Point at a cell to find it in every map. Click a map to enlarge it and paint on it.
panel-tip-select = Drag a thing or a selection to move it.
panel-tip-stamp = Click to place; X and Y flip, Z rotates, Esc puts it down.
panel-tip-thing = To move it, use the Select tool.
panel-too-slow = Too slow
panel-tune = Tune…
panel-tuning = Tuning: { $description }
panel-tunings = Tunings
panel-tunings-refused = Cannot { $aim }: { $why }.
panel-tunings-searching = Searching for ways to { $aim }…
panel-tunings-ways = Ways to { $aim }:
panel-typing = You are typing in { $field }. { $key } ends that.
panel-verdict = Verdict: { $title }. { $detail }
panel-verdict-solving = Verdict: solving
panel-walk-to = Walk to
panel-watch-search = Watch Search
panel-watch-the-search = Watch the Search
panel-welcome = Welcome to keymaze
panel-welcome-close-tip = The Help menu can show this again.
panel-welcome-example = Welcome. This is an example: click a cell to change it.
panel-what-if = What If
panel-what-if-here = { $tile } here: { $effect }
panel-what-if-move = Minutes if this { $tile } moved to each cell
panel-what-if-paint = Minutes if you paint { $tile } in each cell
panel-why = Why
panel-work-waits = { $activity } is done, and waits for you to finish
panel-would-escape =
    { $minutes ->
        [one] Would escape in { $minutes } minute
       *[other] Would escape in { $minutes } minutes
    }
