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
cli-missing-one = { $level }: warning: no { $tile }, so there is no escape
cli-missing-both = { $level }: warning: no start and no exit, so there is no escape
cli-repair = Repair: { $repair }. { $outcome }
