### The published page. Its script fills in the arguments, so use only text, arguments and plurals. Backticks mark a key of the keyboard.

page-inescapable =
    nothing was written, because { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } cannot be escaped in time:
      { $list }
page-untitled = Key and door mazes
