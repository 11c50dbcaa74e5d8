### Lists, punctuation, and the buttons that many dialogs share.

common-and = { $first } and { $second }
common-and-more = { $items } and { $more } more
common-cancel = Cancel
common-cancelled = cancelled
common-clause-and = { $first } and { $second }
common-clause-comma = { $first }, { $second }
common-close = Close
common-comma = { $first }, { $second }
common-full-stop = { $text }.
common-labelled = { $label }: { $text }
common-levels =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
common-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
common-none = none
common-note = Note: { $note }.
common-nothing = nothing
common-or = { $first } or { $second }
common-reason = Reason: { $why }.
common-searching = Searching…
common-semicolon = { $first }; { $second }
common-two-sentences = { $first } { $second }
common-with-note = { $text } ({ $note })
