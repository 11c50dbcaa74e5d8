### Find My Bug.

bug-add-line-and-test = { $where_to_print } Then test it again.
bug-add-to-the-pack = Add to the Pack
bug-added-in-other-letters = Added. The pack shows it in the letters of { $title }.
bug-any-judge = Any judge
bug-back-to-the-pack = Back to the Pack
bug-building = Building…
bug-choose-a-file = Choose a File…
bug-choose-judge = Choose that judge under Options, on the Program page.
bug-copied = Copied.
bug-copy = Copy
bug-expected = Expected
bug-failing-level = Level { $number }, which fails
bug-input = Input
bug-introduction =
    keymaze runs your solution on levels that are made to catch common mistakes. It shows the smallest one that goes wrong, and why.

    It finds out by itself whether the program is for HDU 1429, Baekjoon 1194 or CERC Key Task.

    The program runs on this computer, so test only code that you trust.
bug-is-c-or-cpp = This is C or C++ code.
bug-is-code = This is { $language } code.
bug-is-command = This is run as a command, with no shell.
bug-is-empty = You can also type the path of a file.
bug-is-file = After a test, this file is tested again whenever you save it.
bug-is-unknown = This does not look like a whole program in a known language.
bug-is-unknown-line = There is no such file, and this does not look like code.
bug-it-crashed = It crashed
bug-it-does-not-compile = It does not compile
bug-its-message = Its message
bug-its-standard-error = Its standard error
bug-message = Message
bug-no-mistake-found = No mistake found
bug-no-program = Paste your code, or choose its file
bug-not-a-whole-program = That is not a whole program. Paste it on the Program page.
bug-not-tested-yet = Not tested yet
bug-nothing-to-test = The box holds no program or file that can be tested.
bug-offer-to-trace = See your program's first wrong step
bug-options = Options
bug-outdated = This is from before your last change
bug-pack-first = Try the open pack's levels first
bug-page-level = Level
bug-page-program = Program
bug-page-search = Search
bug-passed =
    { $levels ->
        [one] It gave the right answer on { $levels } level, and used at most { $memory } of memory.
       *[other] It gave the right answer on { $levels } levels, and used at most { $memory } of memory.
    }
bug-placeholder =
    Paste your code here, or drop its file on this window.

    It may be C, C++, Java, JavaScript, Python or Rust.
bug-program-and-judge = { $program }, for { $judge }
bug-right-code = Right code looks like this
bug-right-with-warnings = Right answers, but take care
bug-run-command = Run It as a Command
bug-sanitisers = Sanitisers
bug-stop-testing = Stop Testing
bug-test-again = Test Again
bug-test-my-program = Test My Program
bug-testing = Testing…
bug-the-first-wrong-step = The first wrong step
bug-the-line-to-add = The line to add
bug-title = Find My Bug
bug-too-much-memory = Too much memory
bug-too-much-output = Too much output
bug-too-slow = Too slow
bug-untestable = It could not be tested
bug-warning = Warning: { $warning }.
bug-what-is-wrong = What is wrong
bug-wrong-answer = Wrong answer
bug-your-code = Your code
bug-your-command = Your command
bug-your-program = Your program
bug-your-search = Your search
bug-yours = Yours
