### The parts of a goal, and the ways to miss them. An `aim` completes `cli-cannot-tune` and `panel-tunings-ways`.

goal-absent = there is no { $tile }
goal-absent-keys = there is no key { $keys }
goal-aim = meet the goal
goal-conflict = key { $key } is in the order too, so this goal cannot be met
goal-decoy = Decoy { $key }
goal-decoy-aim = add a decoy
goal-decoy-loss = key { $key } is no longer a decoy
goal-difficulty = A difficulty from { $least } to { $most }
goal-difficulty-aim = give it a difficulty from { $least } to { $most }
goal-difficulty-loss = the level no longer has a difficulty from { $least } to { $most }
goal-difficulty-miss = it is off by { $distance }
goal-key-helps = the best route needs key { $key }
goal-left-right = Left-right symmetry
goal-left-right-aim = give it left-right symmetry
goal-met = { $part }: met
goal-minutes-aim =
    { $minutes ->
        [one] make it take { $minutes } minute
       *[other] make it take { $minutes } minutes
    }
goal-minutes-loss =
    { $minutes ->
        [one] the level no longer has { $minutes } minute
       *[other] the level no longer has { $minutes } minutes
    }
goal-needed = Key { $key } needed
goal-needed-aim = make key { $key } needed
goal-needed-loss = key { $key } is no longer needed
goal-no-route = there is no route
goal-no-short-cut = door { $door } bars no short cut
goal-not-in-time = no escape is in time
goal-not-needed =
    { $minutes ->
        [one] key { $key } is not needed, since he can escape in { $minutes } minute and never pass door { $door }
       *[other] key { $key } is not needed, since he can escape in { $minutes } minutes and never pass door { $door }
    }
goal-not-tricky =
    { $minutes ->
        [one] going to the nearest key first takes only { $minutes } minute, and should take { $wanted } or more
       *[other] going to the nearest key first takes only { $minutes } minutes, and should take { $wanted } or more
    }
goal-on-best-route = a best route passes door { $door }
goal-one-order = One order of keys
goal-one-order-aim = give it one order of keys
goal-one-order-loss = the level no longer has one order of keys
goal-order = Order { $order }
goal-order-aim = force the order { $order }
goal-order-loss = the level no longer has order { $order }
goal-other-order =
    { $minutes ->
        [one] he can escape with { $order } instead, in { $minutes } minute
       *[other] he can escape with { $order } instead, in { $minutes } minutes
    }
goal-out-of-reach = { $tile } cannot be reached
goal-slack =
    { $minutes ->
        [one] { $minutes } minute to spare
       *[other] { $minutes } minutes to spare
    }
goal-slack-aim =
    { $minutes ->
        [one] give it { $minutes } minute to spare
       *[other] give it { $minutes } minutes to spare
    }
goal-slack-loss =
    { $minutes ->
        [one] the level no longer has { $minutes } minute to spare
       *[other] the level no longer has { $minutes } minutes to spare
    }
goal-symmetry-loss = the walls are no longer symmetrical
goal-too-long =
    { $minutes ->
        [one] the best route is { $minutes } minute longer
       *[other] the best route is { $minutes } minutes longer
    }
goal-too-short =
    { $minutes ->
        [one] the best route is { $minutes } minute shorter
       *[other] the best route is { $minutes } minutes shorter
    }
goal-top-bottom = Top-bottom symmetry
goal-top-bottom-aim = give it top-bottom symmetry
goal-tricky = Tricky
goal-tricky-aim = make it tricky
goal-tricky-loss = the level is no longer tricky
goal-turn = Turn symmetry
goal-turn-aim = give it turn symmetry
goal-unmatched-wall = the wall at { $at } has no mirror image
goal-wrong-deadline = t should be { $wanted }
