### The sheet of rules and shortcuts.

help-erase = Erase
help-erase-how = Right button
help-line = Line from the last cell
help-line-how = Shift+click
help-maze-title = On the maze
help-pan = Pan
help-pan-how = Middle button, Space+drag
help-pick = Pick from the maze
help-pick-door = Pick a door
help-pick-door-how = Shift+A to J
help-pick-how = Ctrl+click
help-pick-key = Pick a key
help-pick-key-how = A to J
help-rename = Rename a level
help-rename-how = Double-click in the list
help-reorder = Reorder levels
help-reorder-how = Drag in the list
help-rules = The prisoner walks from the start (@) to an exit (^), one cell up, down, left or right each minute, and escapes only in strictly fewer than t minutes. Walls (*) and the edge stop him. A key (a-j) is picked up on entry and never used up; a door (A-J) lets him through while he holds its key. The judge takes 2 to 20 rows and columns and one exit.
help-select = Select several levels
help-select-how = Ctrl+click, Shift+click
help-tiled = Letters belong to the keys and doors, so B chooses key b and not the brush: digits choose tools. The right button erases and does not pick: Ctrl+click picks.
help-tiled-title = If you know Tiled
help-title = Rules and shortcuts
help-zoom = Zoom
help-zoom-how = Ctrl+wheel
help-zoom-how-on-mac = Ctrl+wheel, pinch
