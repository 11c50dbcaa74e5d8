### Exporting tests, and building, judging and stress testing programs.

contest-all-caught = keymaze knows of no mistake that these tests do not catch.
contest-all-levels = All levels
contest-by-luck = the program is right only by luck, and the judge's compiler may make it wrong
contest-cannot-run = cannot run { $path }: { $cause }
contest-dll-missing = A DLL that it needs is missing.
contest-dll-processor = It, or a DLL that it needs, was built for another processor.
contest-dll-version = A DLL that it needs has the wrong version. Link it with -static.
contest-does-not-build =
    { $path } does not compile:
    { $messages }
contest-does-not-start =
    the program does not start:
    { $message }
contest-exit-status = exit status: { $code }
contest-expected-and-printed =
    Expected: { $expected }
    Printed:  { $printed }
contest-export-cancelled = cancelled; nothing was written
contest-export-exists = { $path } already exists; nothing was written
contest-export-folder-name = for Kattis, the name of the problem's folder must use only a to z and 0 to 9
contest-export-illegal =
    nothing was written, because the judge does not allow { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }:
      { $list }
contest-export-many-files = { $tests } tests make { $files } files, and the Hydro judge allows only { $most_usual_files } by default, including its settings file; for Hydro, put several levels in each file
contest-export-package-in-dialect = a package includes the problem statement of HDU 1429, so it cannot use another judge's format
contest-heading-crashed = CRASHED
contest-heading-passed = PASSED
contest-heading-too-slow = TOO SLOW
contest-heading-wrong = WRONG
contest-layout-carriage-return = a line ends with CR LF, and not with LF alone
contest-layout-empty-line = there is an empty line
contest-layout-leading-space = a line begins with a space
contest-layout-no-final-line-end = the last line has no line end
contest-layout-not-one-per-line = the answers are not on one line each, with single spaces between any words
contest-layout-trailing-space = a line ends with a space
contest-most-memory = Most memory in one run: { $memory }
contest-no-program = no program was given
contest-no-standard-helps =
    { $path } does not compile:
    { $messages }
    Other standards of the language do not help either. To choose the compiler's options yourself, use --flags (in the editor, Flags).
contest-no-tests = the pack has no level that the judge would take
contest-no-tool = { $path } needs { $tools }, which keymaze cannot find; check that it is installed and in your PATH
contest-not-caught = These tests do not catch a program that:
contest-note-int64 = `__int64` and `%I64d` work only on Windows, so they were read as `long long` and `%lld`
contest-note-no-sanitisers = the program was not checked for undefined behaviour, because this compiler has no sanitisers
contest-note-prints-states = the program prints its states, so it was given more time; remove that line before you submit it
contest-note-standard = the program was built as { $name } ({ $flag }), because it does not compile with the compiler's default standard
contest-other-dialect = the program seems to be written for { $judge }: it is right on simple levels in that judge's text. Put `--dialect { $dialect }` right after `keymaze`, or in the editor choose { $judge }.
contest-own-bytes = the program is right on your levels in the judge's exact format, but fails on the file itself, which has different spaces or line endings
contest-own-crlf = the program is right on your levels in the judge's exact format, but fails on the file itself, which has Windows (CRLF) line endings
contest-passed = Passed: { $levels } levels, including tests for every common bug that keymaze knows.
contest-past-judge-limit = the program used { $used } of memory, but the limit of { $judge } is { $allowed }
contest-presentation = the judge may report a presentation error, because in the output { $fault }
contest-remark-crashed = it crashed ({ $status })
contest-remark-crashed-with-message =
    it crashed ({ $status }):
    { $message }
contest-remark-endless = it printed too much output, so it was stopped
contest-remark-memory = it needed more than { $limit } of memory, so it was stopped, which counts as a crash
contest-result-and-time = { $result } { $seconds } s
contest-result-crashed = crashed
contest-result-passed = passed
contest-result-too-slow = too slow
contest-result-wrong = wrong
contest-row-memory = Most memory
contest-run-crashed = The program crashed ({ $status }).
contest-run-endless-output = The program printed too much output, so it was stopped.
contest-run-finished = Wrong answer.
contest-run-out-of-memory = The program needed more than { $limit } of memory, so it was stopped.
contest-run-right = Right answer.
contest-run-timed-out = The program timed out and was stopped.
contest-sanitisers-found = The sanitisers found: { $finding }
contest-stack-overflow = A large array inside a function, or deep recursion, can cause a stack overflow.
contest-temporary-folder = cannot write in the temporary folder { $path }: { $cause }
contest-tests =
    { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }
contest-uncaught-columns = has no room for { $columns } columns
contest-uncaught-keeps-marks = does not clear its marks between levels
contest-uncaught-keeps-queue = does not clear its queue between levels
contest-uncaught-key-sets = has no room for all { $sets } sets of keys
contest-uncaught-last-key = does not know key { $key }
contest-uncaught-no-marks = never marks a state as visited
contest-uncaught-no-way-out = prints the wrong thing when there is no way out
contest-uncaught-rows = has no room for { $rows } rows
contest-uncaught-several-levels = answers only the first level, or keeps data from one level to the next
contest-uncaught-short-queue = has room for only { $short_queue } states in its queue at once
contest-uncaught-sizes-swapped = mixes up rows and columns
contest-uncaught-small-answers = cannot give an answer above { $one_byte }
contest-unknown-language = { $path } is not an executable, and keymaze can build only { $extensions } files. For another language, build the program yourself and give the command that runs it, as in `keymaze stress -- java -jar mine.jar`
