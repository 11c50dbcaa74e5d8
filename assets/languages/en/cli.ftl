### The command line, except `--help`.

cli-add-to-stream = --add-to needs the name of a file, not `-`
cli-added =
    { $levels ->
        [one] Added { $levels } level to { $path }.
       *[other] Added { $levels } levels to { $path }.
    }
cli-already-added = { $path } already holds this input.
cli-area-outside = { $level } is too small for the { $flag } area ({ $area })
cli-backup-exists = { $name }: warning: a save of this file was cut short, so it may be damaged. What it held before is in { $backup }. Copy that over it to restore it, or delete it if the file is right.
cli-bad-input =
    { $path }:{ $line }:{ $column }: error: { $message }
    { $excerpt }
cli-best-routes =
    { $routes ->
        [one] { $routes } best route.
       *[other] { $routes } best routes.
    }
cli-built-without-editor = this build has no editor
cli-cannot-add =
    { $loss }.
    Nothing was added. Give --add-to another file.
cli-cannot-complete = { $label }: cannot complete it: { $why }.
cli-cannot-tune = { $label }: cannot { $aim }: { $why }.
cli-closed-pipe = the pipe was closed
cli-completing = Completing
cli-deadline-dropped = keymaze: warning: this format has no deadline t, so { $label }, which was too slow, can now be escaped in { $minutes } minutes
cli-drawing = Drawing
cli-edits =
    { $edits ->
        [one] { $label }: { $edits } edit.
       *[other] { $label }: { $edits } edits.
    }
cli-exporting = Exporting
cli-file-before-command = the file and --level must come after the command, as in `keymaze solve input.txt`
cli-flag-goes-to-program = keymaze: note: { $flag } goes to your program; if it is for keymaze, put it before `--`
cli-found-fewer =
    { $results ->
        [one] { $label }: warning: found only { $results } result of the { $wanted } asked for
       *[other] { $label }: warning: found only { $results } results of the { $wanted } asked for
    }
cli-generating = Generating
cli-goals-dropped =
    { $goals ->
        [one] keymaze: warning: judge text cannot store goals, so it drops { $goals } goal; a .ron file keeps goals
       *[other] keymaze: warning: judge text cannot store goals, so it drops { $goals } goals; a .ron file keeps goals
    }
cli-interrupts = cannot set up the handler for Ctrl+C: { $cause }
cli-judging = Judging
cli-level-warning = { $label }: warning: { $warning }
cli-located-warning = { $path }:{ $line }:{ $column }: warning: { $message }
cli-looking-for-easier = Looking for an easier puzzle
cli-lost-comments = comments
cli-lost-cover = the pack's title and author
cli-lost-hints = hints
cli-lost-names = level names
cli-measured-as-if = Measured as if t were { $deadline }.
cli-mirrored-walls = { $label }: warning: to keep the symmetry, the walls that mirror walls outside the area were not redrawn
cli-misses-goal = { $level }: Misses its goal. { $misses }
cli-missing-both = { $level }: warning: no start and no exit, so there is no escape
cli-missing-one = { $level }: warning: no { $tile }, so there is no escape
cli-most-routes = { $routes } best routes or more.
cli-nearest = The nearest that keymaze found is a puzzle with { $concessions }.
cli-nearest-with-more-walls = The nearest that keymaze found is a puzzle with { $concessions }. Draw some, or use --redraw.
cli-no-editor =
    { $why }.
    `keymaze solve FILE` solves levels in the terminal.
cli-no-such-level =
    { $levels ->
        [one] there is no level { $number }: { $path } has { $levels } level
       *[other] there is no level { $number }: { $path } has { $levels } levels
    }
cli-no-tests = { $path } contains no tests that can be used
cli-not-a-cell = expected a row and a column, counted from 1, such as 3,5
cli-not-a-move = move { $number } is `{ $shown }`; moves are U, D, L and R
cli-not-a-tile = expected `floor`, `wall`, a key a-j or a door A-J; for the start or an exit, use --move
cli-not-an-area = expected the top row, left column, bottom row and right column, counted from 1, such as 1,1,3,15
cli-not-megabytes = expected a whole number of megabytes, 1 or more, such as 32
cli-not-minutes = expected a whole number, 1 or more
cli-not-minutes-or-longest = expected a whole number, 1 or more, or `longest`
cli-not-seconds = expected a number of seconds above 0
cli-not-slack = expected a whole number from 0 to 1000000000, or `fair`
cli-note = keymaze: note: { $note }
cli-note-per-file = keymaze: note: { $note } with --per-file
cli-nothing-to-move = { $level } has no key, door, start or exit to move at { $at }
cli-one-level-only = keymaze: note: the text of { $judge } holds only one level; for a whole round of traps, add `--output FILE.ron`
cli-output = cannot write the output: { $cause }
cli-passes = { $path } passes. If you know that it is wrong, this adds a level that catches it: { $command }
cli-program-note = { $path }: note: { $note }
cli-program-warning = { $path }: warning: { $warning }
cli-progress = { $activity }: { $percent }% in { $seconds } s. Ctrl+C stops it.
cli-progress-time = { $activity }: { $seconds } s. Ctrl+C stops it.
cli-repair = Repair: { $repair }. { $outcome }
cli-route = Route with { $rival } ({ $roles }).
cli-search-size =
    A plain search visits { $states ->
        [one] { $states } state
       *[other] { $states } states
    } with { $key_sets ->
        [one] { $key_sets } set
       *[other] { $key_sets } sets
    } of keys, at most { $widest } in one minute.
cli-skipped-level = { $level }: warning: skipped, because the judge does not allow this level: { $objections }
cli-solving = Solving
cli-style-ignored = { $label }: warning: --style changes nothing without --redraw or --route
cli-testing = Testing
cli-texts-dropped = keymaze: warning: judge text cannot store { $lost }, so they were left out; a .ron file keeps them
cli-tracing = Tracing
cli-tuning = Tuning
cli-unwritable = cannot write { $path }: { $why }
cli-verdict = { $level }: { $headline }.
cli-warning = keymaze: warning: { $warning }
cli-what-if = { $level }: { $now }. Where the edit changes this, the cell shows the new minutes, or - for no route.
cli-would-lose =
    { $loss }.
    Nothing was written. Choose another name, or add --force to accept that loss.
cli-wrong-answer-file = { $path }: warning: this file has wrong answers, so keymaze uses its own answers instead
cli-wrote-tests =
    { $input_files ->
        [one] Wrote { $input_files } input file and the answers to { $path }.
       *[other] Wrote { $input_files } input files and the answers to { $path }.
    }
