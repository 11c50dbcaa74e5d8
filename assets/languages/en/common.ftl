### Lists, punctuation, and the buttons that many dialogs share.

common-labelled = { $label }: { $text }
common-cancelled = cancelled
common-levels =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
common-and = { $first } and { $second }
common-or = { $first } or { $second }
common-and-more = { $items } and { $more } more
common-clause-and = { $first } and { $second }
common-semicolon = { $first }; { $second }
common-two-sentences = { $first } { $second }
common-full-stop = { $text }.
common-comma = { $first }, { $second }
common-clause-comma = { $first }, { $second }
common-with-note = { $text } ({ $note })
common-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
common-nothing = nothing
common-reason = Reason: { $why }.
common-note = Note: { $note }.
common-cancel = Cancel
common-close = Close
common-none = none
common-searching = Searching…
