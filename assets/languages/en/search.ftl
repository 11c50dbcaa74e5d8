### Watching the search.

search-first-missed = They first differ at minute { $minute }: the right search reaches { $at } with { $held }, and the mistaken one does not.
search-first-extra = They first differ at minute { $minute }: the mistaken search reaches { $at } with { $held }, and the right one does not.
search-no-start = the search needs a start
search-past-budget = this search is too large to show: its maps would have more than 5 million cells in all
search-past-budget-for-mistake = a mistaken search is shown only if it visits at most a million states
search-other-sets =
    { $sets ->
        [one] { $sets } other set
       *[other] { $sets } other sets
    }
