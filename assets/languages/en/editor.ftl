### The editor's notices, and the names of its background work.

editor-a-wall = a wall
editor-added =
    { $levels ->
        [one] Added { $levels } level to the pack.
       *[other] Added { $levels } levels to the pack.
    }
editor-an-exit = an exit
editor-applied = Applied: { $description }
editor-cancelled = { $work } was cancelled.
editor-copied-level = Copied the level as judge text.
editor-copied-moves = Copied the moves.
editor-copied-pack = Copied the pack as judge text.
editor-copied-selection = Copied the selection as text.
editor-could-not-add = Could not add the levels
editor-could-not-copy = Could not copy
editor-cut-off = That cut off { $things }.
editor-deleted =
    { $levels ->
        [one] Deleted { $levels } level.
       *[other] Deleted { $levels } levels.
    }
editor-deleted-with-comments =
    { $levels ->
        [one] Deleted { $levels } level, and the comments that the file had there.
       *[other] Deleted { $levels } levels, and the comments that the file had there.
    }
editor-exit-replaced = The exit replaced { $old }.
editor-failure-reason = Reason: { $why }
editor-field-author = Author
editor-field-columns = Columns
editor-field-deadline = Deadline t
editor-field-hint = Hint
editor-field-name = Name
editor-field-rows = Rows
editor-field-text = the judge text
editor-field-title = Title
editor-floor-replaced = The floor replaced { $old }.
editor-goal-accepted = The goal now fits the level, and t is { $deadline }.
editor-internal-error = Background work failed with an internal error: { $cause }. Your levels are unharmed.
editor-mistyped = What was typed in { $field } could not be used.
editor-name-of-copy = { $name } copy
editor-no-browser = No browser could be started. Open the page from its folder.
editor-no-details = no details
editor-painted-over = That painted over { $things }.
editor-paste-too-long = That is too much text for a text box. To add levels, paste onto the maze.
editor-repaired = Repaired: { $repair }.
editor-replaced = That replaced { $things }.
editor-several-copies = { $lost } copies of { $thing }
editor-several-exits = { $lost } exits
editor-start-replaced = The start replaced { $old }.
editor-tests-ready = The tests are ready
editor-thing-replaced = { $thing } replaced { $old }.
editor-tuned = Tuned: { $description }
editor-undo-takes-it-back = { $sentence } Undo takes that back.
editor-wall-replaced = The wall replaced { $old }.
editor-work-changing-goal = Changing the goal
editor-work-exporting-picture = Exporting the picture
editor-work-exporting-tests = Exporting tests
editor-work-failed = { $work } failed
editor-work-finishing = Finishing
editor-work-generating = Generating
editor-work-importing = Importing
editor-work-judging = Judging
editor-work-opening = Opening
editor-work-publishing = Publishing
editor-work-saving = Saving
editor-work-testing = Testing
editor-work-tuning = Tuning
editor-work-what-if = Computing What If
editor-would-not-fit = The selection would not fit the level once rotated.
