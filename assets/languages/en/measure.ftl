### What kind of puzzle a level is: its routes, its keys and its difficulty.

measure-caveat = This comes from a model, which has not been tested on players.
measure-difficulty = Difficulty: { $difficulty }. { $meaning } { $caveat }
measure-grade-easy = easy
measure-grade-hard = hard
measure-grade-medium = medium
measure-grade-very-easy = very easy
measure-grade-very-hard = very hard
measure-key-decoy = decoy
measure-key-for-time = saves time
measure-key-needed = needed
measure-key-spare = spare
measure-late-rival =
    { $minutes ->
        [one] { $order }: { $minutes } minute, too late
       *[other] { $order }: { $minutes } minutes, too late
    }
measure-meaning-decoy = its door looks like a short cut, but fetching the key costs more than it saves
measure-meaning-for-time = there is a way out without it, but not in time
measure-meaning-needed = there is no way out without it
measure-meaning-spare = there is an escape in time without it
measure-needs = { $subject } needs { $keys }.
measure-needs-nothing = { $subject } can be reached without keys.
measure-needs-one-of-many = { $subject } needs one of { $sets } sets of keys, such as { $keys }.
measure-or-else = { $first }, or { $second }
measure-order-forced = Only one order of keys is in time.
measure-order-free = Another order of keys is in time too.
measure-order-none = No escape in time picks up a key.
measure-over-budget = The level has too many routes to compare within the budget of 60 million states.
measure-reason-avoids = The best that avoids { $doors }
measure-reason-best = The best route
measure-reason-nearest = Going to the nearest key first
measure-reason-next-best = The next best order that uses no extra key
measure-reason-runner-up = The best with another order
measure-reason-straight = Going straight to the exit
measure-rival =
    { $minutes ->
        [one] { $order }: { $minutes } minute
       *[other] { $order }: { $minutes } minutes
    }
measure-role-avoids = best that avoids { $doors }
measure-role-best = best
measure-role-nearest = nearest key first
measure-role-next-best = next best order that uses no extra key
measure-role-runner-up = runner-up
measure-role-straight = straight to the exit
measure-time-savers = If key { $keys } is gone, every way out is too slow.
measure-title-easy = Easy
measure-title-hard = Hard
measure-title-medium = Medium
measure-title-very-easy = Very easy
measure-title-very-hard = Very hard
measure-wins-hardly-ever = A player who does not count steps escapes in time in less than 1 try of a million.
measure-wins-nearly-always = A player who does not count steps escapes in time nearly always.
measure-wins-often = A player who does not count steps escapes in time in about { $wins } tries of 10.
measure-wins-seldom = A player who does not count steps escapes in time in about 1 try of { $tries }.
measure-wrong-turn-after =
    { $minutes ->
        [one] The most misleading choice comes after key { $key }: going to { $target } ({ $at }) then takes at least { $minutes } minute in all, which is too late.
       *[other] The most misleading choice comes after key { $key }: going to { $target } ({ $at }) then takes at least { $minutes } minutes in all, which is too late.
    }
measure-wrong-turn-first =
    { $minutes ->
        [one] The most misleading choice comes at the start: going to { $target } ({ $at }) then takes at least { $minutes } minute in all, which is too late.
       *[other] The most misleading choice comes at the start: going to { $target } ({ $at }) then takes at least { $minutes } minutes in all, which is too late.
    }
