### Watching the search.

search-all-maps = All Maps
search-all-sets = All sets
search-arrival-times = Arrival Times
search-back-to-the-editor = Back to the Editor
search-cannot-show = Nothing can be shown, because { $why }.
search-cell =
    { $states ->
        [one] Row { $row }, column { $column }: { $states } state
       *[other] Row { $row }, column { $column }: { $states } states
    }
search-choose-a-mistake = Choose a Mistake…
search-counters =
    { $states ->
        [one] { $states } state, { $frontier } new
       *[other] { $states } states, { $frontier } new
    }
search-first-extra = They first differ at minute { $minute }: the mistaken search reaches { $at } with { $held }, and the right one does not.
search-first-missed = They first differ at minute { $minute }: the right search reaches { $at } with { $held }, and the mistaken one does not.
search-frontier = Frontier
search-frontier-tip = The states that are first reached at this minute. They have a ring on the maps.
search-harmful = The mistaken search answers { $wrong }, but the right answer is { $right }.
search-harmless = On this level the mistake does no harm: both searches answer { $right }.
search-held = { $keys }
search-keys-help = The arrow keys step, and Space plays.
search-large-map = The large map
search-large-map-of-all = { $subject } has the first minute at each cell, with any keys.
search-large-map-of-others = { $subject } has the first minutes of the other sets of keys.
search-large-map-of-set = { $subject } is for { $keys }.
search-large-mistaken-map = The large map of the mistaken search
search-large-right-map = The large map of the right search
search-legend-cells = Green cells have been visited. Those with a ring are the frontier, which was reached just now.
search-legend-maps = Each map is for one set of keys. Above it is that set in binary, with each key over its own digit.
search-legend-states = A state is a cell and the keys held there. Point at a cell to see each of its states.
search-legend-title = How to read the maps
search-map = Map with { $keys }
search-map-of-others = Map of the other sets
search-map-without-keys = Map with no keys
search-mistake-allows-t = Accepts Minutes Equal to t
search-mistake-counts-keys = Marks Only the Number of Keys
search-mistake-erases-doors = Erases a Door From the Grid
search-mistake-erases-keys = Erases a Key From the Grid
search-mistake-no-revisits = Marks Only the Cell, Not the Keys
search-mistake-restarts = Starts Again at Each Key
search-mistake-shares-keys = Shares One Set of Keys
search-mistake-start-blocks = Cannot Cross the Start
search-mistake-toggles-keys = Picks Keys Up With XOR
search-mistake-uses-keys-up = Loses a Key at Its Door
search-mistaken = Mistaken
search-mistaken-search = The mistaken search { $mistake }.
search-more-visits = and { $more } more
search-no-difference = Both searches reach the same states.
search-no-start = the search needs a start
search-other-sets =
    { $sets ->
        [one] { $sets } other set
       *[other] { $sets } other sets
    }
search-outlook-found = The exit is found at minute { $last }, with { $keys }.
search-outlook-found-late = The exit is found at minute { $last }, which is too late for t = { $t }.
search-outlook-found-without-keys = The exit is found at minute { $last }, with no keys.
search-outlook-late = The exit is not found yet, and it is now too late for t = { $t }.
search-outlook-no-way-out = The states of minute { $last } lead to no new state, so there is no way out.
search-outlook-searching = Each minute, the search takes one step from every state of its frontier.
search-past-budget = this search is too large to show: its maps would have more than 5 million cells in all
search-past-budget-for-mistake = a mistaken search is shown only if it visits at most a million states
search-present = Present
search-right = Right
search-right-search = The right search
search-sets-of-keys = Sets of keys
search-sets-tip = How many different sets of keys the states have so far.
search-states-and-exit = { $states } + exit
search-states-tip = A state is a cell and the keys held there.
search-states-visited = States visited
search-title = The search
search-visit = Minute { $first }: { $held }
search-watch-it-go-wrong = Watch it go wrong
search-with-the-mistake = With the mistake
search-your-program = Your program
