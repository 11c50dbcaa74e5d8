### Tiles, places, the names of levels, and the rules of movement.

maze-area = rows { $top } to { $bottom }, columns { $left } to { $right }
maze-bad-tile = `{ $symbol }` is not a valid tile; { $hint }
maze-bad-tile-code = the character U+{ $code } is not a valid tile; { $hint }
maze-bad-tile-letter = `{ $symbol }` (U+{ $code }) is not a valid tile; { $hint }
maze-blocked-already-out = the prisoner is already out
maze-blocked-door = door { $door } ({ $at }) needs key { $key }
maze-blocked-edge = that is the edge of the level
maze-blocked-wall = there is a wall at { $at }
maze-door = door { $letter }
maze-door-title = Door { $letter }
maze-doors =
    { $count ->
        [one] door { $letters }
       *[other] doors { $letters }
    }
maze-down = down
maze-exit = exit
maze-exit-title = Exit
maze-floor = floor
maze-floor-title = Floor
maze-judge-columns =
    { $columns ->
        [one] { $columns } column (the judge takes { $least } to { $most })
       *[other] { $columns } columns (the judge takes { $least } to { $most })
    }
maze-judge-deadline = t is above 2,147,483,647
maze-judge-exits = { $exits } exits (the judge takes one)
maze-judge-letters = keys or doors after the letter { $letter } (the judge's last letter)
maze-judge-missing = no { $tile }
maze-judge-rows =
    { $rows ->
        [one] { $rows } row (the judge takes { $least } to { $most })
       *[other] { $rows } rows (the judge takes { $least } to { $most })
    }
maze-key = key { $letter }
maze-key-title = Key { $letter }
maze-key-twice = key { $key } is given twice
maze-left = left
maze-level-label = level { $number }
maze-named-level-label = level { $number } "{ $name }"
maze-no-keys = no keys
maze-not-a-key = `{ $symbol }` is not a valid key; keys are `a` to `j`
maze-numbered-name = Level { $number }
maze-position = row { $row }, column { $column }
maze-right = right
maze-rows-empty = a level needs at least 1 row and 1 column
maze-rows-second-start = there is a second start; a level can have only one
maze-rows-too-many-columns = the level is past the limit of { $max_side } columns
maze-rows-too-many-rows = the level is past the limit of { $max_side } rows
maze-rows-wrong-length =
    { $found ->
        [one] row { $row } has { $found } cell, but row 1 has { $wanted }
       *[other] row { $row } has { $found } cells, but row 1 has { $wanted }
    }
maze-start = start
maze-start-title = Start
maze-the-exit = the exit
maze-the-start = the start
maze-the-wall = the wall
maze-tiles-all = tiles are `.` `*` `@` `^`, keys `a`-`j` and doors `A`-`J`
maze-tiles-doors = doors end at `J`
maze-tiles-keys = keys end at `j`
maze-tiles-start = the start is `@`, and doors end at `J`
maze-tiles-wall = walls are `*`
maze-up = up
maze-wall = wall
maze-wall-title = Wall
maze-zero-deadline = the deadline must be 1 or more
