### Tiles, places, the names of levels, and the rules of movement.

maze-not-a-key = `{ $symbol }` is not a valid key; keys are `a` to `j`
maze-key-twice = key { $key } is given twice
maze-rows-wrong-length =
    { $found ->
        [one] row { $row } has { $found } cell, but row 1 has { $wanted }
       *[other] row { $row } has { $found } cells, but row 1 has { $wanted }
    }
maze-rows-empty = a level needs at least 1 row and 1 column
maze-rows-too-many-rows = the level is past the limit of { $max_side } rows
maze-rows-too-many-columns = the level is past the limit of { $max_side } columns
maze-rows-second-start = there is a second start; a level can have only one
maze-floor-title = Floor
maze-wall-title = Wall
maze-start-title = Start
maze-exit-title = Exit
maze-key-title = Key { $letter }
maze-door-title = Door { $letter }
maze-the-wall = the wall
maze-the-start = the start
maze-the-exit = the exit
maze-key = key { $letter }
maze-door = door { $letter }
maze-zero-deadline = the deadline must be 1 or more
maze-judge-rows =
    { $rows ->
        [one] { $rows } row (the judge takes { $least } to { $most })
       *[other] { $rows } rows (the judge takes { $least } to { $most })
    }
maze-judge-columns =
    { $columns ->
        [one] { $columns } column (the judge takes { $least } to { $most })
       *[other] { $columns } columns (the judge takes { $least } to { $most })
    }
maze-judge-letters = keys or doors after the letter { $letter } (the judge's last letter)
maze-judge-missing = no { $tile }
maze-judge-exits = { $exits } exits (the judge takes one)
maze-judge-deadline = t is above 2,147,483,647
maze-level-label = level { $number }
maze-named-level-label = level { $number } "{ $name }"
maze-position = row { $row }, column { $column }
maze-area = rows { $top } to { $bottom }, columns { $left } to { $right }
maze-up = up
maze-down = down
maze-left = left
maze-right = right
maze-floor = floor
maze-wall = wall
maze-start = start
maze-exit = exit
maze-tiles-wall = walls are `*`
maze-tiles-start = the start is `@`, and doors end at `J`
maze-tiles-keys = keys end at `j`
maze-tiles-doors = doors end at `J`
maze-tiles-all = tiles are `.` `*` `@` `^`, keys `a`-`j` and doors `A`-`J`
maze-bad-tile = `{ $symbol }` is not a valid tile; { $hint }
maze-bad-tile-letter = `{ $symbol }` (U+{ $code }) is not a valid tile; { $hint }
maze-bad-tile-code = the character U+{ $code } is not a valid tile; { $hint }
maze-blocked-wall = there is a wall at { $at }
maze-blocked-door = door { $door } ({ $at }) needs key { $key }
maze-blocked-edge = that is the edge of the level
maze-blocked-already-out = the prisoner is already out
maze-no-keys = no keys
maze-doors =
    { $count ->
        [one] door { $letters }
       *[other] doors { $letters }
    }
maze-numbered-name = Level { $number }
