### The command line, except `--help`.

cli-most-routes = { $routes } best routes or more.
cli-best-routes =
    { $routes ->
        [one] { $routes } best route.
       *[other] { $routes } best routes.
    }
cli-search-size =
    A plain search visits { $states ->
        [one] { $states } state
       *[other] { $states } states
    } with { $key_sets ->
        [one] { $key_sets } set
       *[other] { $key_sets } sets
    } of keys, at most { $widest } in one minute.
cli-measured-as-if = Measured as if t were { $deadline }.
cli-route = Route with { $rival } ({ $roles }).
cli-misses-goal = { $level }: Misses its goal. { $misses }
cli-verdict = { $level }: { $headline }.
cli-nearest-with-more-walls = The nearest that keymaze found is a puzzle with { $concessions }. Draw some, or use --redraw.
cli-nearest = The nearest that keymaze found is a puzzle with { $concessions }.
cli-completing = Completing
cli-looking-for-easier = Looking for an easier puzzle
cli-style-ignored = { $label }: warning: --style changes nothing without --redraw or --route
cli-found-fewer =
    { $results ->
        [one] { $label }: warning: found only { $results } result of the { $wanted } asked for
       *[other] { $label }: warning: found only { $results } results of the { $wanted } asked for
    }
cli-mirrored-walls = { $label }: warning: to keep the symmetry, the walls that mirror walls outside the area were not redrawn
cli-cannot-complete = { $label }: cannot complete it: { $why }.
cli-note = keymaze: note: { $note }
cli-note-per-file = keymaze: note: { $note } with --per-file
cli-exporting = Exporting
cli-wrote-tests =
    { $input_files ->
        [one] Wrote { $input_files } input file and the answers to { $path }.
       *[other] Wrote { $input_files } input files and the answers to { $path }.
    }
cli-generating = Generating
cli-one-level-only = keymaze: note: the text of { $judge } holds only one level; for a whole round of traps, add `--output FILE.ron`
cli-backup-exists = { $name }: warning: a save of this file was cut short, so it may be damaged. What it held before is in { $backup }. Copy that over it to restore it, or delete it if the file is right.
cli-located-warning = { $path }:{ $line }:{ $column }: warning: { $message }
cli-skipped-level = { $level }: warning: skipped, because the judge does not allow this level: { $objections }
cli-judging = Judging
cli-program-note = { $path }: note: { $note }
cli-program-warning = { $path }: warning: { $warning }
cli-passes = { $path } passes. If you know that it is wrong, this adds a level that catches it: { $command }
cli-wrong-answer-file = { $path }: warning: this file has wrong answers, so keymaze uses its own answers instead
cli-bad-input =
    { $path }:{ $line }:{ $column }: error: { $message }
    { $excerpt }
cli-would-lose =
    { $loss }.
    Nothing was written. Choose another name, or add --force to accept that loss.
cli-cannot-add =
    { $loss }.
    Nothing was added. Give --add-to another file.
cli-unwritable = cannot write { $path }: { $why }
cli-interrupts = cannot set up the handler for Ctrl+C: { $cause }
cli-no-editor =
    { $why }.
    `keymaze solve FILE` solves levels in the terminal.
cli-closed-pipe = the pipe was closed
cli-no-such-level =
    { $levels ->
        [one] there is no level { $number }: { $path } has { $levels } level
       *[other] there is no level { $number }: { $path } has { $levels } levels
    }
cli-nothing-to-move = { $level } has no key, door, start or exit to move at { $at }
cli-area-outside = { $level } is too small for the { $flag } area ({ $area })
cli-add-to-stream = --add-to needs the name of a file, not `-`
cli-no-tests = { $path } contains no tests that can be used
cli-output = cannot write the output: { $cause }
cli-deadline-dropped = keymaze: warning: this format has no deadline t, so { $label }, which was too slow, can now be escaped in { $minutes } minutes
cli-goals-dropped =
    { $goals ->
        [one] keymaze: warning: judge text cannot store goals, so it drops { $goals } goal; a .ron file keeps goals
       *[other] keymaze: warning: judge text cannot store goals, so it drops { $goals } goals; a .ron file keeps goals
    }
cli-solving = Solving
cli-flag-goes-to-program = keymaze: note: { $flag } goes to your program; if it is for keymaze, put it before `--`
cli-progress-time = { $activity }: { $seconds } s. Ctrl+C stops it.
cli-progress = { $activity }: { $percent }% in { $seconds } s. Ctrl+C stops it.
cli-drawing = Drawing
cli-missing-one = { $level }: warning: no { $tile }, so there is no escape
cli-missing-both = { $level }: warning: no start and no exit, so there is no escape
cli-repair = Repair: { $repair }. { $outcome }
cli-testing = Testing
cli-added =
    { $levels ->
        [one] Added { $levels } level to { $path }.
       *[other] Added { $levels } levels to { $path }.
    }
cli-already-added = { $path } already holds this input.
cli-warning = keymaze: warning: { $warning }
cli-tracing = Tracing
cli-edits =
    { $edits ->
        [one] { $label }: { $edits } edit.
       *[other] { $label }: { $edits } edits.
    }
cli-tuning = Tuning
cli-cannot-tune = { $label }: cannot { $aim }: { $why }.
cli-level-warning = { $label }: warning: { $warning }
cli-what-if = { $level }: { $now }. Where the edit changes this, the cell shows the new minutes, or - for no route.
cli-lost-names = level names
cli-lost-hints = hints
cli-lost-cover = the pack's title and author
cli-lost-comments = comments
cli-texts-dropped = keymaze: warning: judge text cannot store { $lost }, so they were left out; a .ron file keeps them
cli-not-an-area = expected the top row, left column, bottom row and right column, counted from 1, such as 1,1,3,15
cli-not-a-move = move { $number } is `{ $shown }`; moves are U, D, L and R
cli-file-before-command = the file and --level must come after the command, as in `keymaze solve input.txt`
cli-not-megabytes = expected a whole number of megabytes, 1 or more, such as 32
cli-not-minutes = expected a whole number, 1 or more
cli-not-minutes-or-longest = expected a whole number, 1 or more, or `longest`
cli-not-slack = expected a whole number from 0 to 1000000000, or `fair`
cli-not-seconds = expected a number of seconds above 0
cli-not-a-tile = expected `floor`, `wall`, a key a-j or a door A-J; for the start or an exit, use --move
cli-not-a-cell = expected a row and a column, counted from 1, such as 3,5
cli-built-without-editor = this build has no editor
