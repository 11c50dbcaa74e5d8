### The editor's notices, and the names of its background work.

editor-work-what-if = Computing What If
editor-repaired = Repaired: { $repair }.
editor-work-testing = Testing
editor-work-exporting-tests = Exporting tests
editor-work-judging = Judging
editor-could-not-add = Could not add the levels
editor-work-changing-goal = Changing the goal
editor-goal-accepted = The goal now fits the level, and t is { $deadline }.
editor-tuned = Tuned: { $description }
editor-applied = Applied: { $description }
editor-work-finishing = Finishing
editor-work-generating = Generating
editor-work-tuning = Tuning
editor-work-publishing = Publishing
editor-work-exporting-picture = Exporting the picture
editor-work-failed = { $work } failed
editor-failure-reason = Reason: { $why }
editor-cancelled = { $work } was cancelled.
editor-internal-error = Background work failed with an internal error: { $cause }. Your levels are unharmed.
editor-added =
    { $levels ->
        [one] Added { $levels } level to the pack.
       *[other] Added { $levels } levels to the pack.
    }
editor-paste-too-long = That is too much text for a text box. To add levels, paste onto the maze.
editor-work-opening = Opening
editor-work-importing = Importing
editor-work-saving = Saving
editor-copied-level = Copied the level as judge text.
editor-copied-pack = Copied the pack as judge text.
editor-copied-moves = Copied the moves.
editor-copied-selection = Copied the selection as text.
editor-could-not-copy = Could not copy
editor-a-wall = a wall
editor-start-replaced = The start replaced { $old }.
editor-exit-replaced = The exit replaced { $old }.
editor-wall-replaced = The wall replaced { $old }.
editor-floor-replaced = The floor replaced { $old }.
editor-thing-replaced = { $thing } replaced { $old }.
editor-painted-over = That painted over { $things }.
editor-replaced = That replaced { $things }.
editor-would-not-fit = The selection would not fit the level once rotated.
editor-field-name = Name
editor-field-hint = Hint
editor-field-title = Title
editor-field-author = Author
editor-field-rows = Rows
editor-field-columns = Columns
editor-field-deadline = Deadline t
editor-field-text = the judge text
editor-mistyped = What was typed in { $field } could not be used.
editor-deleted-with-comments =
    { $levels ->
        [one] Deleted { $levels } level, and the comments that the file had there.
       *[other] Deleted { $levels } levels, and the comments that the file had there.
    }
editor-deleted =
    { $levels ->
        [one] Deleted { $levels } level.
       *[other] Deleted { $levels } levels.
    }
editor-name-of-copy = { $name } copy
editor-an-exit = an exit
editor-several-exits = { $lost } exits
editor-several-copies = { $lost } copies of { $thing }
editor-cut-off = That cut off { $things }.
editor-undo-takes-it-back = { $sentence } Undo takes that back.
editor-no-browser = No browser could be started. Open the page from its folder.
editor-no-details = no details
editor-tests-ready = The tests are ready
