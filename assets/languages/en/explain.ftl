### The verdict, the reasons for it, and repairs. `$place` says whether a clause begins its sentence.

explain-blocks-another-way = Door { $door } ({ $at }) blocks another way.
explain-blocks-further-on = Door { $door } ({ $at }) blocks the way further on.
explain-blocks-the-way = Door { $door } ({ $at }) blocks the way.
explain-circle-of-many = That is a circle: none of these keys can be picked up first.
explain-circle-of-one = That is a circle: the key is locked behind its own door.
explain-circle-of-two = That is a circle: neither key can be picked up first.
explain-decoy = Key { $key } is a decoy: door { $door } looks like a short cut, but fetching the key costs more than it saves.
explain-decoy-with-route = Key { $key } is a decoy: door { $door } looks like a short cut, but the best route through it takes { $minutes } minutes, { $more } more.
explain-door-avoidable = Door { $door } ({ $at }) can be walked around.
explain-door-leads-nowhere = Door { $door } ({ $at }) leads nowhere.
explain-doors-avoidable = { $doors } doors can be walked around: at { $places }.
explain-doors-or = { $first } or { $second }
explain-doors-shut =
    { $count ->
        [one] Door { $doors } stays shut
       *[other] Doors { $doors } stay shut
    }
explain-doors-without-keys =
    { $count ->
        [one] Door { $doors } has no key.
       *[other] Doors { $doors } have no keys.
    }
explain-effect-escapes =
    { $minutes ->
        [one] { $from } → { $minutes } minute: escapes
       *[other] { $from } → { $minutes } minutes: escapes
    }
explain-effect-longer =
    { $minutes ->
        [one] { $from } → { $minutes } minute: longer
       *[other] { $from } → { $minutes } minutes: longer
    }
explain-effect-no-escape = { $from } → no escape
explain-effect-no-route = no route
explain-effect-same = the same minutes
explain-effect-shorter =
    { $minutes ->
        [one] { $from } → { $minutes } minute: shorter
       *[other] { $from } → { $minutes } minutes: shorter
    }
explain-effect-still-no-route = still no route
explain-effect-too-slow =
    { $minutes ->
        [one] { $from } → { $minutes } minute: too slow
       *[other] { $from } → { $minutes } minutes: too slow
    }
explain-equal-to-t =
    { $minutes ->
        [one] The best route takes { $minutes } minute, exactly t. Equal is too late: the escape must take strictly fewer than t minutes.
       *[other] The best route takes { $minutes } minutes, exactly t. Equal is too late: the escape must take strictly fewer than t minutes.
    }
explain-escapes =
    { $minutes ->
        [one] Escapes in { $minutes } minute
       *[other] Escapes in { $minutes } minutes
    }
explain-every-copy-walled-in =
    { $place ->
        [first] Every key { $key } is walled in
       *[later] every key { $key } is walled in
    }
explain-every-key-needed = Every key is needed.
explain-every-letter-needed = A key of every letter is needed.
explain-floor-unreachable =
    { $cells ->
        [one] { $cells } cell of floor cannot be reached.
       *[other] { $cells } cells of floor cannot be reached.
    }
explain-huge-deadline = t is too large to matter
explain-key-absent =
    { $place ->
        [first] There is no key { $key }
       *[later] there is no key { $key }
    }
explain-key-behind =
    { $place ->
        [first] Key { $key } is behind { $doors }
       *[later] key { $key } is behind { $doors }
    }
explain-key-past-exit =
    { $place ->
        [first] The only way to key { $key } crosses an exit
       *[later] the only way to key { $key } crosses an exit
    }
explain-key-skippable = Key { $key } can be skipped: a route without it is in time, at { $minutes } minutes.
explain-key-walled-in =
    { $place ->
        [first] Key { $key } ({ $at }) is walled in
       *[later] key { $key } ({ $at }) is walled in
    }
explain-keys-not-needed =
    { $count ->
        [one] Key { $keys } is not needed: the escape is as fast without.
       *[other] Keys { $keys } are each not needed: the escape is as fast without.
    }
explain-keys-without-doors =
    { $count ->
        [one] Key { $keys } has no door.
       *[other] Keys { $keys } have no doors.
    }
explain-least-deadline = The least t that works is { $deadline }.
explain-leg =
    { $minutes ->
        [one] { $minutes } minute from { $from } to { $to }.
       *[other] { $minutes } minutes from { $from } to { $to }.
    }
explain-locked-out = Locked out
explain-many-doors-shut = Several doors stay shut
explain-missing = There is no { $tile }: place one ({ $symbol }).
explain-missing-both = No start and no exit
explain-missing-one = No { $tile }
explain-more-than-t = The best route takes { $minutes } minutes, and t = { $deadline } allows { $most } at most: { $excess } minutes too slow.
explain-needs =
    { $minutes ->
        [one] Needs { $minutes } minute, and must be out before { $deadline }
       *[other] Needs { $minutes } minutes, and must be out before { $deadline }
    }
explain-no-door-helps = Even open doors would not help
explain-none-to-spare = None to spare; too late at minute { $deadline }
explain-obstacles-and = { $first }, and { $second }
explain-obstacles-comma = { $first }, { $second }
explain-order = A best route picks up the keys in the order { $order }.
explain-order-of-none = A best route picks up no key.
explain-order-of-one = A best route picks up key { $key }.
explain-other-doors = other doors
explain-place = ({ $at })
explain-repair-build-wall =
    { $place ->
        [first] Build a wall at { $at }
       *[later] build a wall at { $at }
    }
explain-repair-build-walls =
    { $place ->
        [first] Build { $walls } walls at { $places }
       *[later] build { $walls } walls at { $places }
    }
explain-repair-deadline =
    { $place ->
        [first] Set t to { $deadline }
       *[later] set t to { $deadline }
    }
explain-repair-many =
    { $cells ->
        [one] Change { $cells } cell
       *[other] Change { $cells } cells
    }
explain-repair-move =
    { $place ->
        [first] Move { $thing } from { $from } to { $to }
       *[later] move { $thing } from { $from } to { $to }
    }
explain-repair-nothing = Change nothing
explain-repair-outcome =
    { $minutes ->
        [one] Escapes in { $minutes } minute.
       *[other] Escapes in { $minutes } minutes.
    }
explain-repair-outcome-with-tradeoffs =
    { $minutes ->
        [one] Escapes in { $minutes } minute. { $tradeoffs }.
       *[other] Escapes in { $minutes } minutes. { $tradeoffs }.
    }
explain-repair-put =
    { $place ->
        [first] Put { $thing } at { $at }
       *[later] put { $thing } at { $at }
    }
explain-repair-remove =
    { $place ->
        [first] Remove { $thing } at { $at }
       *[later] remove { $thing } at { $at }
    }
explain-repair-remove-wall = Remove the wall at { $at }
explain-repair-remove-walls = Remove { $walls } walls at { $places }
explain-repair-replace =
    { $place ->
        [first] Put { $thing } in place of { $old } at { $at }
       *[later] put { $thing } in place of { $old } at { $at }
    }
explain-repair-replace-wall =
    { $place ->
        [first] Put { $thing } in place of the wall at { $at }
       *[later] put { $thing } in place of the wall at { $at }
    }
explain-repairs-ran-out = The search for repairs ran out of its budget, so there may be smaller ones.
explain-things-unreachable = { $things } cannot be reached.
explain-tightest-deadline = The tightest t is { $deadline }.
explain-to-spare = { $spare } to spare; too late at minute { $deadline }
explain-too-many = { $excess } too many; too late at minute { $deadline }
explain-too-slow =
    { $minutes ->
        [one] Too slow: { $minutes } minute
       *[other] Too slow: { $minutes } minutes
    }
explain-tradeoff-deadline =
    { $place ->
        [first] Raises t
       *[later] raises t
    }
explain-tradeoff-door =
    { $place ->
        [first] Lets the route skip a door
       *[later] lets the route skip a door
    }
explain-tradeoff-extra-key =
    { $place ->
        [first] Adds a key
       *[later] adds a key
    }
explain-tradeoff-key-place =
    { $place ->
        [first] Moves a key
       *[later] moves a key
    }
explain-tradeoff-nothing =
    { $place ->
        [first] Keeps t, the keys, the doors and their order
       *[later] keeps t, the keys, the doors and their order
    }
explain-tradeoff-order =
    { $place ->
        [first] Changes the order of keys
       *[later] changes the order of keys
    }
explain-tradeoff-thing =
    { $place ->
        [first] Takes a key or a door away
       *[later] takes a key or a door away
    }
explain-unfinished = The level is unfinished
explain-walled-off = Walled off
explain-walls-and-doors =
    { $walls ->
        [one] At least { $walls } wall stands between the start and the exit: at { $places }. With it gone, doors would still lock the prisoner in.
       *[other] At least { $walls } walls stand between the start and the exit: at { $places }. With them gone, doors would still lock the prisoner in.
    }
explain-walls-in-the-way =
    { $walls ->
        [one] Just { $walls } wall stands between the start and the exit: at { $places }.
       *[other] At least { $walls } walls stand between the start and the exit: at { $places }.
    }
