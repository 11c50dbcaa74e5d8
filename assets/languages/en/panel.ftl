### The panels round the maze.

panel-rival-minutes =
    { $minutes ->
        [one] Rival: { $minutes } minute
       *[other] Rival: { $minutes } minutes
    }
panel-legend-no-change = no mark: no change
panel-legend-meets-goal = meets the goal
panel-what-if-move = Minutes if this { $tile } moved to each cell
panel-what-if-paint = Minutes if you paint { $tile } in each cell
panel-legend-shorter = shorter
panel-legend-longer = longer
panel-legend-too-slow = too slow
panel-legend-no-escape = no escape
panel-maze = Maze. Cursor at { $at }: { $tile }
panel-mistake-after = Likely mistake: going from { $key } to { $target }.
panel-mistake-first = Likely mistake: going to { $target } first.
panel-flawed-line = This line will not do: { $flaw }.
panel-rival = Rival
panel-take-back = Take Back
panel-clear = Clear
panel-route = Route
panel-style-tip = The walls to build.
panel-draw-first = Drag along the way that he should go, and turn back wherever a key should lie. The exit goes at the end.
panel-draw-rival = Now draw the way that players should try, from the start to the end of the route.
panel-show-puzzles = Show Puzzles
panel-draw-let-go = Let go to see puzzles. You can then draw on.
panel-suggestion = Suggestion: { $description }
panel-play-suggestion = Play suggestion { $number }
panel-pin-suggestion = Pin suggestion { $number }
panel-tuning = Tuning: { $description }
panel-play-tuning = Play tuning { $number }
panel-pin-tuning = Pin tuning { $number }
panel-searching-card = Searching
panel-pin = Pin
panel-pin-tip = Keeps this one when you ask for more.
panel-gallery-about = Point to preview, and click to apply.
panel-show-the-answers = Show the answers
panel-kept-areas =
    { $areas ->
        [one] { $areas } kept area
       *[other] { $areas } kept areas
    }
panel-accept-the-change = Accept the Change
panel-if-you-meant-it = if you meant it.
panel-edit = Edit…
panel-tune = Tune…
panel-goal = Goal
panel-goal-missed = Goal missed. { $text }
panel-point-for-route = Point at that sentence to see the route.
panel-goal-waits = waits for an escape in time
panel-goal-met = met
panel-goal-part = Goal. { $name }
panel-graph-title = Which key leads to which
panel-graph-broken-line = A broken line is one of several ways.
panel-walk-to = Walk to
panel-minutes = Minutes
panel-arrives-at = Arrives at
panel-leg-late = { $leg } Arrives at minute { $minute }, which is too late.
panel-leg = { $leg } Arrives at minute { $minute }.
panel-design-notes = Design notes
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
panel-fewer-notes = Show fewer notes
panel-fewer-reasons = Show fewer reasons
panel-fewer-repairs = Show fewer repairs
panel-fewer-routes = Show fewer routes
panel-repairs-title = Repairs: click to apply
panel-repair = Repair: { $title }
panel-no-repair = None was found.
panel-late-route = { $reason }: too late
panel-make-this-the-goal = Make This the Goal
panel-routes = Routes
panel-goals-order = The goal's order
panel-no-keys = No keys
panel-rival-route = Route { $rival }
panel-route-tip = Click to play this route on the maze.
panel-more = More
panel-options = Options…
panel-suggestions = Suggestions
panel-mirrored-walls = Walls that mirror walls outside the selection stay, to keep the symmetry.
panel-tunings-refused = Cannot { $aim }: { $why }.
panel-tunings = Tunings
panel-tunings-searching = Searching for ways to { $aim }…
panel-tunings-ways = Ways to { $aim }:
panel-why = Why
panel-next-step = Next step
panel-then-click = and click a cell.
panel-choose-tile = Choose the { $tile }
panel-too-slow = Too slow
panel-incomplete = Incomplete
panel-solving = Solving…
panel-misses-its-goal = Misses its goal
panel-levels = Levels
panel-tally = { $passing } of { $levels } pass
panel-levels-solved = Levels solved
panel-only-those-that-fail = Only those that fail
panel-no-level-fails = No level fails.
panel-no-hint = Add a hint for players
panel-field-of-level = { $field } of level { $number }
panel-curve-of-difficulty = Curve of difficulty
panel-overview-title = Overview of the pack
panel-back-to-the-level = Back to the Level
panel-sort-by-difficulty = Sort by Difficulty
panel-add-level = Add Level
panel-overview-levels = The levels of the pack
panel-minute = Minute { $minute }
panel-past-limits = Past the limits of { $judge }: { $objections }.
panel-tightest-t = Tightest t
panel-deadline-rule = t is a whole number from 1 to 4,294,967,295
panel-size-rule = A size is a whole number from 1 to 256
panel-typing = You are typing in { $field }. { $key } ends that.
panel-cell = Row { $row }, column { $column }: { $tile }
panel-what-if-here = { $tile } here: { $effect }
panel-work-waits = { $activity } is done, and waits for you to finish
panel-tip-overview = Drag a level to move it, and double-click to open it. Click a name or a hint to change it.
panel-tip-playing = Esc goes back to editing. Paste copied moves to replay them.
panel-tip-stamp = Click to place; X and Y flip, Z rotates, Esc puts it down.
panel-tip-gesture = Esc cancels.
panel-tip-program = F5 tests the program. F8 goes back to the pack.
panel-tip-program-search = Ctrl+Left and Ctrl+Right step through the minutes. Click a map to enlarge it.
panel-tip-no-route = F8 goes back to the pack.
panel-tip-counter-example = Space walks the route. F8 goes back to the pack.
panel-tip-search = Point at a cell to find it in every map. Click a map to enlarge it and paint on it.
panel-tip-select = Drag a thing or a selection to move it.
panel-tip-route = Drag or click to draw. A right click takes back.
panel-tip-pick = Click a cell to take its tile.
panel-tip-thing = To move it, use the Select tool.
panel-tip-paint = Drag to paint. The right button erases. Ctrl+K finds any command, and F1 is help.
panel-text-title = { $judge } text
panel-text-box = Judge text
panel-text-holds-one-level = This panel holds one level. Paste onto the maze to add several.
panel-preview = Preview
panel-watch-the-search = Watch the Search
panel-late-minute = Minute { $minute }: too late
panel-keys-held = Keys held: { $keys }
panel-auto-play = Auto-play
panel-timeline = Timeline
panel-what-if = What If
panel-watch-search = Watch Search
panel-judge-text = Judge Text
panel-play-it = Play It
panel-symmetry = Symmetry
panel-symmetry-tip = Repeats each wall that you paint on the other side of the level. Use it for a tidy look.
panel-would-escape =
    { $minutes ->
        [one] Would escape in { $minutes } minute
       *[other] Would escape in { $minutes } minutes
    }
panel-has-way-out = There is a way out
panel-finding-fastest = Finding the fastest…
panel-no-way-out = No way out
panel-finding-why = Finding out why…
panel-but-misses-goal = But it misses its goal
panel-verdict-solving = Verdict: solving
panel-verdict = Verdict: { $title }. { $detail }
panel-dismiss = Dismiss
panel-welcome-example = Welcome. This is an example: click a cell to change it.
panel-welcome = Welcome to keymaze
panel-close-the-welcome = Close the Welcome
panel-welcome-close-tip = The Help menu can show this again.
panel-new-level = New Level
panel-paste-judge-input = Paste Judge Input…
panel-open = Open…
panel-find-my-bug = Find My Bug
panel-show-this-at-start = Show this at start
panel-rule-walk = The prisoner walks from the start { $start } to the exit { $exit }, one cell each minute.
panel-rule-keys = A key { $key } opens every door { $door } of its letter, and he keeps it.
panel-rule-deadline = He escapes only if he takes fewer minutes than the deadline t.
panel-play = Play
panel-play-tip = Lets you play this one with its answer hidden. Your level does not change.
panel-fault = Line { $line }, column { $column }: { $message }
