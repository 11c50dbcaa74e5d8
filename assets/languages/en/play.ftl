### Playing a level in the editor.

play-about = Click a cell to walk there, or use the arrows or WASD.
play-authors-hint = The author's hint: { $hint }
play-back-to-choices = Back to the Choices
play-back-to-editing = Back to Editing
play-best = No route is faster
play-best-step = Best step: go { $direction }.
play-best-walk = The best, with arrows
play-checking = Checking…
play-clock = Minute { $spent }, out before { $deadline }
play-coach = Coach Me
play-copy-moves = Copy Moves
play-escaped =
    { $spent ->
        [one] Escaped in { $spent } minute
       *[other] Escaped in { $spent } minutes
    }
play-hint = Hint
play-in-time = You can still get out in time
play-lost-question = Do you want to try again, or to see the best route?
play-lost-title = You did not get out in time
play-minutes-left =
    { $minutes ->
        [one] { $minutes } minute left
       *[other] { $minutes } minutes left
    }
play-next-level = Next Level
play-no-way-out = Escape is impossible
play-no-way-out-detail = No exit can be reached
play-out-late =
    { $spent ->
        [one] Out too late, in { $spent } minute
       *[other] Out too late, in { $spent } minutes
    }
play-refused-cell = Cannot go there: { $why }.
play-refused-no-move = Move { $number } ({ $symbol }) is not allowed: moves are U, D, L and R.
play-refused-no-way = There is no open way to { $at }.
play-refused-pasted = Move { $number } ({ $symbol }) is not allowed: { $why }.
play-refused-step = Cannot go { $direction }: { $why }.
play-restart = Restart
play-review-doomed-at-once = You first lost time at minute { $strayed }, and from then it was too late.
play-review-doomed-later = You first lost time at minute { $strayed }, and from minute { $doomed } it was too late.
play-review-hopeless = No route is in time, whatever you do.
play-review-perfect = You lost no time.
play-review-strayed = You first lost time at minute { $strayed }.
play-review-title = Your route and the best
play-show-the-best-route = Show the Best Route
play-slower-than-best =
    { $more ->
        [one] { $more } minute more than the best, which takes { $best }
       *[other] { $more } minutes more than the best, which takes { $best }
    }
play-take-back = Take Back
play-time-up = Time is up
play-time-up-detail = You had to be out before minute { $deadline }
play-title = Playing
play-too-late = Escape in time is impossible
play-too-late-detail = The soonest is now minute { $soonest }, and t is { $deadline }
play-try-again = Try Again
play-walk =
    { $minutes ->
        [one] { $name }: { $minutes } minute, picking up { $order }.
       *[other] { $name }: { $minutes } minutes, picking up { $order }.
    }
play-your-walk = Yours, the broad band
