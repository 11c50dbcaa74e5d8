### The parts of a goal, and the ways to miss them. An `aim` completes `cli-cannot-tune` and `panel-tunings-ways`.

goal-decoy = Decoy { $key }
goal-decoy-loss = key { $key } is no longer a decoy
goal-decoy-aim = add a decoy
goal-absent = there is no { $tile }
goal-out-of-reach = { $tile } cannot be reached
goal-key-helps = the best route needs key { $key }
goal-on-best-route = a best route passes door { $door }
goal-no-short-cut = door { $door } bars no short cut
goal-difficulty-aim = give it a difficulty from { $least } to { $most }
goal-difficulty-loss = the level no longer has a difficulty from { $least } to { $most }
goal-difficulty = A difficulty from { $least } to { $most }
goal-difficulty-miss = it is off by { $distance }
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
goal-too-short =
    { $minutes ->
        [one] the best route is { $minutes } minute shorter
       *[other] the best route is { $minutes } minutes shorter
    }
goal-too-long =
    { $minutes ->
        [one] the best route is { $minutes } minute longer
       *[other] the best route is { $minutes } minutes longer
    }
goal-no-route = there is no route
goal-conflict = key { $key } is in the order too, so this goal cannot be met
goal-met = { $part }: met
goal-needed-aim = make key { $key } needed
goal-needed-loss = key { $key } is no longer needed
goal-needed = Key { $key } needed
goal-not-needed =
    { $minutes ->
        [one] key { $key } is not needed, since he can escape in { $minutes } minute and never pass door { $door }
       *[other] key { $key } is not needed, since he can escape in { $minutes } minutes and never pass door { $door }
    }
goal-one-order-aim = give it one order of keys
goal-one-order-loss = the level no longer has one order of keys
goal-order-loss = the level no longer has order { $order }
goal-order = Order { $order }
goal-one-order = One order of keys
goal-other-order =
    { $minutes ->
        [one] he can escape with { $order } instead, in { $minutes } minute
       *[other] he can escape with { $order } instead, in { $minutes } minutes
    }
goal-order-aim = force the order { $order }
goal-absent-keys = there is no key { $keys }
goal-not-in-time = no escape is in time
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
goal-slack =
    { $minutes ->
        [one] { $minutes } minute to spare
       *[other] { $minutes } minutes to spare
    }
goal-wrong-deadline = t should be { $wanted }
goal-left-right-aim = give it left-right symmetry
goal-top-bottom-aim = give it top-bottom symmetry
goal-turn-aim = give it turn symmetry
goal-left-right = Left-right symmetry
goal-top-bottom = Top-bottom symmetry
goal-turn = Turn symmetry
goal-symmetry-loss = the walls are no longer symmetrical
goal-unmatched-wall = the wall at { $at } has no mirror image
goal-tricky = Tricky
goal-tricky-aim = make it tricky
goal-tricky-loss = the level is no longer tricky
goal-not-tricky =
    { $minutes ->
        [one] going to the nearest key first takes only { $minutes } minute, and should take { $wanted } or more
       *[other] going to the nearest key first takes only { $minutes } minutes, and should take { $wanted } or more
    }
goal-aim = meet the goal
