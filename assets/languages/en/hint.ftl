### What is wrong with a tested program. A `mistake` completes `hint-answers-like`, `search-mistaken-search` and `contest-not-caught`.

hint-answers-again = Your program prints more than one answer for a level. Only the first counts.
hint-answers-like = Your program { $mistake }. { $rule }
hint-best-route =
    { $minutes ->
        [one] A best route, marked with +, takes { $minutes } minute: { $legs }.
       *[other] A best route, marked with +, takes { $minutes } minutes: { $legs }.
    }
hint-capacity-keys = Your program is right with { $right } different keys, and wrong with { $wrong }. It needs room for { $sets } sets of keys.
hint-capacity-minutes = Your program is right on a route of { $right } minutes, and wrong on one of { $wrong }. It must be able to count that far.
hint-capacity-queue = Your program is right on a level that has up to { $right } new states in one minute, and wrong on one that has { $wrong }. Check the size of its queue, and of its other arrays.
hint-capacity-side = Your program is right with a side of { $right } cells, and wrong with { $wrong }. It needs room for the largest level.
hint-capacity-states = Your program is right with { $right } states, and wrong with { $wrong }. It needs room for every cell with every set of keys.
hint-comment-letter = k is the letter's number, from 0
hint-comment-own-keys = inside the loop over the four steps
hint-comment-reset = before each level; the grid and other arrays may need it too
hint-counted-from-one = { $fault } Rows and columns count from 1 here.
hint-depth-first = Your program is too slow in an open room, even with the exit next to the start. It is fast enough in a corridor with more states. Visit each state only once, the oldest first.
hint-erratic = The program does not behave the same way each time it runs on this input.
hint-expects-count = Your program expects the input to begin with the number of levels. The judge's input does not.
hint-expects-terminator = Your program expects the input to end with `0 0 0`. The judge's input does not.
hint-extra-text = Your program prints other text besides its answers. Remove any prompts, labels and debugging output.
hint-held =
    { $count ->
        [one] key { $keys }
       *[other] keys { $keys }
    }
hint-held-none = no keys
hint-hint = Hint: { $hint }
hint-ignores-input = Your program read nothing from its standard input. That is where the judge gives the levels, and not in a file.
hint-large-deadline = Your program is right on this level with t = { $right }, and wrong with t = { $wrong }. The judge may never test such a large t.
hint-last-state = The last state that your program printed before it crashed was `{ $last }`.
hint-leg = { $moves } to { $end }
hint-letter = { $fault } It is right on this level with other letters.
hint-level-name = Expected { $expected }, got { $printed }
hint-memory = Your program passes the memory limit each time it runs on this input.
hint-memory-and-repeats = Your program passes the memory limit each time it runs on this input. { $place } Mark each state when it joins the queue, and check that the mark is found again.
hint-mistake-adds-keys = turns a key into another when it picks that key up again
hint-mistake-allows-t = lets him out at minute t
hint-mistake-any-key-opens = lets any key open any door
hint-mistake-clears-marks-at-key = marks only cells as visited, and clears those marks at each new key
hint-mistake-counts-keys = marks a cell with how many keys it holds, and not with which keys
hint-mistake-erases-doors = erases a door from the grid when one route opens it
hint-mistake-erases-keys = erases a key from the grid when one route picks it up
hint-mistake-holds-one-key = drops its other keys when it picks one up
hint-mistake-ignores-doors = walks through doors without their keys
hint-mistake-ignores-t = ignores t
hint-mistake-ignores-walls = walks through walls
hint-mistake-keeps-last-arrival = searches on after the exit, and prints a later arrival
hint-mistake-keeps-one-exit = keeps only one of the exits
hint-mistake-key-leaks = keeps a key from one neighbour while it tries the next
hint-mistake-leaves-grid = steps over the edge of the grid
hint-mistake-never-down = never steps down
hint-mistake-never-left = never steps left
hint-mistake-never-opens = never opens a door
hint-mistake-never-right = never steps right
hint-mistake-never-up = never steps up
hint-mistake-no-revisits = never enters a cell again with more keys
hint-mistake-one-too-few = counts one minute too few
hint-mistake-one-too-many = counts one minute too many
hint-mistake-restarts-at-key = starts the search again from the nearest new key
hint-mistake-shares-keys = shares one set of keys among all routes
hint-mistake-shifts-without-mask = lets the key of any later letter open a door
hint-mistake-shuns-first-line = never steps into the first row or column
hint-mistake-shuns-last-line = never steps into the last row or column
hint-mistake-start-blocks = cannot walk back over the start
hint-mistake-tests-key-a = tests only for the first key at a door
hint-mistake-toggles-keys = loses a key when it picks that key up again
hint-mistake-too-strict = refuses an escape at minute t - 1
hint-mistake-unites-keys = remembers for each cell all the keys that it has ever had there, as one set
hint-mistake-uses-keys-up = loses a key when it opens a door
hint-never-stops-reading = Your program goes on after the last level. It must stop at the end of the input.
hint-no-line-ends = Your program prints its answers with nothing between them. Each needs its own line.
hint-not-shortest = Your program finds a route, but not always the shortest. It must visit states in the order of their minutes, so take the oldest state first.
hint-offer-to-trace =
    keymaze can show the first wrong step of your search. { $where_to_print } Then test it again.
    { $code }
hint-one-level-only = Your program answers only the first level. It must answer every level in the input.
hint-other-dialect = Your program is written for { $judge }. It is right on simple levels in that judge's text.
hint-other-letter-fault = Your program goes wrong with key { $key } or door { $door }.
hint-passes-door = Your program walks through door { $door } without key { $key }.
hint-printed = { $fault } It printed `{ $line }`.
hint-printed-maybe-swapped = { $fault } It printed `{ $line }`. But check first that it prints the row before the column.
hint-reads-past-end = Your program prints one answer too many, after the last level. It must stop at the end of the input.
hint-repeats-closed-room = Your program's search never ends in a small closed room.
hint-repeats-doors-together = Your program's search never ends where doors stand side by side.
hint-repeats-keys-together = Your program's search never ends where keys lie side by side.
hint-repeats-open-hall = Your program cannot finish a large empty room, though it finishes a longer corridor.
hint-repeats-states = { $place } Mark each state when it joins the queue, and check that the mark is found again.
hint-right-code =
    A right program has code like this:
    { $code }
hint-right-here = Your program's answer is right on this level.
hint-rule-allows-t = That is too late: the minutes must be less than t.
hint-rule-bounds = He can use every row and column, and no others.
hint-rule-directions = He can step in all four directions.
hint-rule-erases-doors = Other routes then pass without the key, so leave the grid as it is.
hint-rule-erases-keys = Other routes need that key too, so leave the grid as it is.
hint-rule-ignores-t = The minutes must be less than t.
hint-rule-ignores-walls = He cannot enter a wall.
hint-rule-keeps-keys = He keeps every key that he has picked up.
hint-rule-keeps-last-arrival = The first arrival is the answer.
hint-rule-keeps-one-exit = A level may have several, and any of them will do.
hint-rule-key-leaks = Each of the four steps must begin with the keys that he has now.
hint-rule-one-search = Use one search, with a mark for each cell and each set of keys.
hint-rule-one-too-many = The start is minute 0, and each step adds 1.
hint-rule-own-letter = A door opens with the key of its own letter.
hint-rule-shares-keys = Each state in the queue needs its own keys.
hint-rule-start-blocks = The start is floor. Only walls and shut doors stop him.
hint-rule-too-strict = That is still in time.
hint-rule-uses-keys-up = A door does not change the keys.
hint-sizes-swapped = Your program mixes up rows and columns. It is right on square levels, and on this one once walls make it square.
hint-stale-state = Your program is right on each of these levels alone. So something from an earlier level is left over for a later one.
hint-standard-error =
    Its standard error:
    { $errors }
hint-step-cell-too-soon =
    { $least ->
        [one] At minute { $minutes } your program is at { $at }, but he needs { $least } minute to get there.
       *[other] At minute { $minutes } your program is at { $at }, but he needs { $least } minutes to get there.
    }
hint-step-door-too-soon = At minute { $minutes } your program is in door { $door }, at { $at }, but he cannot have key { $key } there yet.
hint-step-in-shut-door = At minute { $minutes } your program is in door { $door } without key { $key }, at { $at }. It searches on from there.
hint-step-in-wall = At minute { $minutes } your program is in the wall at { $at }. It searches on from there.
hint-step-key-lost = At minute { $minutes } your program is at { $at } without key { $key }. But he cannot get there so soon without picking it up.
hint-step-key-too-soon = At minute { $minutes } your program is at { $at } with key { $key }, but he cannot have that key there yet.
hint-step-late = At minute { $minutes } a best route steps from { $from } to { $at }, and has { $keys } there. Your program has that state only at minute { $later }.
hint-step-missing = At minute { $minutes } a best route steps from { $from } to { $at }, and has { $keys } there. Your program never has that state.
hint-step-outside = At minute { $minutes } your program is outside the grid, at { $at }. It searches on from there.
hint-step-past-exit = At minute { $minutes } your program is at { $at }, beyond the exit. A walk ends at the exit.
hint-step-unknown-key = At minute { $minutes } your program is at { $at } with the mask { $mask }. That has a bit which stands for no key.
hint-step-unreachable = At minute { $minutes } your program is at { $at }, but he can never get there.
hint-step-wrong-keys = At minute { $minutes } your program is at { $at } with { $keys }. He cannot get there so soon with just those.
hint-stops-at-door = Your program does not get through door { $door }, even after key { $key }.
hint-too-late = That is too late for t = { $deadline }.
hint-unexplained = No state that your program printed explains the failure.
hint-unexplained-answer = No state that your program printed explains the failure. Check that it can step into the exit, and the answer that it prints.
hint-untraced = The search cannot be checked: { $why }.
hint-untraced-no-start = the level has no start
hint-untraced-no-states = the program printed no states
hint-untraced-no-states-on-this-level = the program printed no states on this level, though it did on others
hint-untraced-not-at-start = the first state must be the start, with no keys, but the program printed `{ $line }`. The start is `state { $row } { $column } 0 0`, counted from 0
hint-untraced-states-in-output = the program prints its states on standard output, but they must go to standard error
hint-untraced-too-large = the level has too many states to check
hint-use-dialect = Put `--dialect { $other }` right after `keymaze`.
hint-where-to-print = Add this line right after a state leaves the queue, with your own names. The keys are a bit mask, in which the first key is 1.
hint-wrong-failure = Your program does not print `{ $failure }` when there is no way out.
