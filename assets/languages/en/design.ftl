### Generating, tuning and finishing levels, and why that can fail.

design-absent-letter = the goal cannot be met, because { $why }
design-always-even = every route to the exit takes an even number of minutes, wherever the walls are; try { $minutes }, or move the exit one cell
design-always-odd = every route to the exit takes an odd number of minutes, wherever the walls are; try { $minutes }, or move the exit one cell
design-blocked-rival = move { $number } of the rival leaves the level or enters a wall
design-blocked-route = move { $number } of the route leaves the level or enters a wall
design-cannot-finish = Cannot finish it as asked: { $why }.
design-cannot-finish-but-near = Cannot finish it as asked: { $why }. Here are puzzles with { $concessions }.
design-concession-any-difficulty = any difficulty
design-concession-any-minutes = a different number of minutes
design-concession-any-order = any order of keys
design-concession-fewer-detours = fewer detours
design-concession-keys =
    { $keys ->
        [one] only { $keys } key
       *[other] only { $keys } keys
    }
design-concession-mended-lines = a shorter line
design-concession-more-walls = more walls
design-concession-no-decoys = no decoy
design-concession-no-rival = no rival
design-concession-no-slack = no minutes to spare
design-concession-not-tricky = no need to be tricky
design-cut-off = walls cut the { $tile } at { $at } off from the rest of the level
design-exhausted =
    { $found ->
        [one] found only { $found } level of this size without repeating one; ask for fewer levels or a larger size
       *[other] found only { $found } levels of this size without repeating one; ask for fewer levels or a larger size
    }
design-exit-too-far =
    { $minutes ->
        [one] even with no walls, the exit is { $minutes } minute from the start
       *[other] even with no walls, the exit is { $minutes } minutes from the start
    }
design-fixed-difficulty = levels that get harder cannot share one difficulty
design-fixed-growth = the levels of a growing pack cannot share one order or one number of minutes
design-flaw-comes-back = the line comes back to { $from } without entering a cell where a new key could lie
design-flaw-ends-on-itself = the line ends at { $from }, where it has been before, so he would leave the first time
design-flaw-meets-exit = the line meets the exit at { $from } before its end
design-flaw-nothing-to-open = the detour at { $from } needs a key, but after it the line has no new cell for that key's door
design-flaw-shorter-way = he already knows a shorter way from { $from } to { $to }, and no new key could lie between them
design-flaw-too-many-detours = each detour needs a key, and the one at { $from } would need the eleventh
design-flaw-touches = two stretches touch at { $from }, so he could step across
design-flawed-rival = the rival cannot be a shortest way with its keys: { $flaw }
design-form-decoy-in-order = a key in the order cannot be a decoy too
design-form-minutes = the minutes must be a whole number, 1 or more
design-form-slack = the minutes to spare must be a whole number, 0 or more
design-found-no-level = the search stopped before it found a level that meets the goal; try another seed, a larger size or an easier goal
design-found-too-few =
    { $found ->
        [one] the search stopped after it found only { $found } level for this goal; try another seed, a larger size or an easier goal
       *[other] the search stopped after it found only { $found } levels for this goal; try another seed, a larger size or an easier goal
    }
design-goal-conflict = the goal cannot be met, because key { $key } is in its order and is also a decoy
design-key-unknown-to-judge = { $judge } has no key { $key }; its keys end at { $last }
design-keys-disagree =
    { $ordered ->
        [one] the order has { $ordered } key, but the number of keys is set to { $keys }
       *[other] the order has { $ordered } keys, but the number of keys is set to { $keys }
    }
design-minutes-disagree =
    { $minutes ->
        [one] the route takes { $minutes } minute, so no other minutes can be asked for
       *[other] the route takes { $minutes } minutes, so no other minutes can be asked for
    }
design-missing = the level has no { $tile }
design-mixed-goal = mixed levels cannot have a goal
design-no-doorway = these walls leave no narrow place for a door
design-no-letter-left = the level already uses all ten letters
design-no-levels = the count must be 1 or more
design-no-moves = the route has no moves
design-no-place-for-exit = the route ends at { $at }, where the exit cannot go
design-no-puzzle-for-route = the search found no puzzle that fits what was drawn and all else that was asked for
design-no-room =
    { $things ->
        [one] there is too little free floor: { $things } thing must still be placed
       *[other] there is too little free floor: { $things } things must still be placed
    }
design-no-room-found =
    { $keys ->
        [one] found no room for { $keys } key in { $rows }x{ $columns }; ask for fewer keys or a larger size
       *[other] found no room for { $keys } keys in { $rows }x{ $columns }; ask for fewer keys or a larger size
    }
design-no-route = the level has no route yet; repair it first, or give a number of minutes
design-no-start = a route begins at the start, and the level has none
design-not-found = the search found no way to make this puzzle within these walls
design-nothing-near = the search found no level, of any length, that has the wanted key order and goal
design-nothing-to-add = the level already has all the keys and doors that were asked for
design-nothing-to-trick-with = a tricky level needs a choice of keys, one of which opens the best route
design-only-near =
    { $minutes ->
        [one] the search stopped before it found a way; the nearest that it found with the same key order and goal is { $minutes } minute
       *[other] the search stopped before it found a way; the nearest that it found with the same key order and goal is { $minutes } minutes
    }
design-rival-ends-early = the rival cannot lead to an exit: { $flaw }
design-rival-ends-elsewhere = the rival must end where the route does
design-rival-in-time =
    { $minutes ->
        [one] the rival takes { $minutes } minute, but it is too late only from { $least }
       *[other] the rival takes { $minutes } minutes, but it is too late only from { $least }
    }
design-route-ends-early = the route cannot lead to an exit: { $flaw }
design-route-in-redraw = a route cannot be drawn while an area is redrawn
design-side-out-of-range = rows and columns must be 1 or more, and their limit is { $max_side }
design-style-caves = Caves
design-style-maze = Maze
design-style-rooms = Rooms
design-suggestion =
    { $minutes ->
        [one] { $minutes } minute, order { $order }, { $difficulty }.
       *[other] { $minutes } minutes, order { $order }, { $difficulty }.
    }
design-suggestion-with-decoys =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, order { $order }, { $decoys ->
        [one] { $decoys } decoy
       *[other] { $decoys } decoys
    }, { $difficulty }.
design-too-few-cells = { $rows }x{ $columns } is too small: the start, the exit, the keys and the doors need { $needed } cells
design-too-few-minutes =
    a route that needs { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    } takes at least { $least ->
        [one] { $least } minute
       *[other] { $least } minutes
    }: it steps on each key, each door and the exit
design-too-large-for-judge = { $judge } allows at most { $most } rows and columns
design-too-many-for-judge =
    { $keys ->
        [one] { $judge } has only { $keys } key
       *[other] { $judge } has only { $keys } keys
    }
design-too-many-keys = a level can have at most 10 keys (a to j), including decoys
design-too-many-minutes =
    no { $rows }x{ $columns } level with { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    } can take more than { $most ->
        [one] { $most } minute
       *[other] { $most } minutes
    }; ask for fewer minutes, more keys or a larger size
design-too-small =
    { $keys ->
        [one] { $rows }x{ $columns } is too small for { $keys } key; ask for fewer keys or a larger size
       *[other] { $rows }x{ $columns } is too small for { $keys } keys; ask for fewer keys or a larger size
    }
design-too-small-to-mix = mixed levels need at least 2 rows and 2 columns
design-tuning-changes-puzzle = Changes the puzzle
design-tuning-edits =
    { $edits ->
        [one] { $edits } edit
       *[other] { $edits } edits
    }
design-tuning-keeps-t = t stays { $deadline }
design-tuning-moves = Moves { $thing }
design-tuning-with-losses = { $repair }. But { $losses }.
