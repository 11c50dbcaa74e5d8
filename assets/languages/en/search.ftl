### Watching the search.

search-first-missed = They first differ at minute { $minute }: the right search reaches { $at } with { $held }, and the mistaken one does not.
search-first-extra = They first differ at minute { $minute }: the mistaken search reaches { $at } with { $held }, and the right one does not.
search-no-start = the search needs a start
search-past-budget = this search is too large to show: its maps would have more than 5 million cells in all
search-past-budget-for-mistake = a mistaken search is shown only if it visits at most a million states
search-mistake-no-revisits = Marks Only the Cell, Not the Keys
search-mistake-counts-keys = Marks Only the Number of Keys
search-mistake-shares-keys = Shares One Set of Keys
search-mistake-restarts = Starts Again at Each Key
search-mistake-erases-keys = Erases a Key From the Grid
search-mistake-erases-doors = Erases a Door From the Grid
search-mistake-uses-keys-up = Loses a Key at Its Door
search-mistake-toggles-keys = Picks Keys Up With XOR
search-mistake-start-blocks = Cannot Cross the Start
search-mistake-allows-t = Accepts Minutes Equal to t
search-outlook-late = The exit is not found yet, and it is now too late for t = { $t }.
search-outlook-searching = Each minute, the search takes one step from every state of its frontier.
search-outlook-no-way-out = The states of minute { $last } lead to no new state, so there is no way out.
search-outlook-found-late = The exit is found at minute { $last }, which is too late for t = { $t }.
search-outlook-found-without-keys = The exit is found at minute { $last }, with no keys.
search-outlook-found = The exit is found at minute { $last }, with { $keys }.
search-harmless = On this level the mistake does no harm: both searches answer { $right }.
search-harmful = The mistaken search answers { $wrong }, but the right answer is { $right }.
search-other-sets =
    { $sets ->
        [one] { $sets } other set
       *[other] { $sets } other sets
    }
search-your-program = Your program
search-with-the-mistake = With the mistake
search-right-search = The right search
search-all-sets = All sets
search-map-without-keys = Map with no keys
search-map = Map with { $keys }
search-map-of-others = Map of the other sets
search-cannot-show = Nothing can be shown, because { $why }.
search-large-map = The large map
search-large-right-map = The large map of the right search
search-large-mistaken-map = The large map of the mistaken search
search-large-map-of-set = { $subject } is for { $keys }.
search-large-map-of-others = { $subject } has the first minutes of the other sets of keys.
search-large-map-of-all = { $subject } has the first minute at each cell, with any keys.
search-cell =
    { $states ->
        [one] Row { $row }, column { $column }: { $states } state
       *[other] Row { $row }, column { $column }: { $states } states
    }
search-legend-maps = Each map is for one set of keys. Above it is that set in binary, with each key over its own digit.
search-legend-cells = Green cells have been visited. Those with a ring are the frontier, which was reached just now.
search-legend-states = A state is a cell and the keys held there. Point at a cell to see each of its states.
search-all-maps = All Maps
search-arrival-times = Arrival Times
search-title = The search
search-present = Present
search-legend-title = How to read the maps
search-states-visited = States visited
search-states-tip = A state is a cell and the keys held there.
search-frontier = Frontier
search-frontier-tip = The states that are first reached at this minute. They have a ring on the maps.
search-sets-of-keys = Sets of keys
search-sets-tip = How many different sets of keys the states have so far.
search-right = Right
search-mistaken = Mistaken
search-states-and-exit = { $states } + exit
search-watch-it-go-wrong = Watch it go wrong
search-choose-a-mistake = Choose a Mistake…
search-mistaken-search = The mistaken search { $mistake }.
search-no-difference = Both searches reach the same states.
search-visit = Minute { $first }: { $held }
search-more-visits = and { $more } more
search-counters =
    { $states ->
        [one] { $states } state, { $frontier } new
       *[other] { $states } states, { $frontier } new
    }
search-back-to-the-editor = Back to the Editor
search-keys-help = The arrow keys step, and Space plays.
search-held = { $keys }
