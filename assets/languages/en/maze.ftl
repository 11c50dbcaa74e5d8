### Tiles, places, the names of levels, and the rules of movement.

maze-position = row { $row }, column { $column }
maze-area = rows { $top } to { $bottom }, columns { $left } to { $right }
maze-up = up
maze-down = down
maze-left = left
maze-right = right
