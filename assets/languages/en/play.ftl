### Playing a level in the editor.

play-review-hopeless = No route is in time, whatever you do.
play-review-perfect = You lost no time.
play-review-doomed-later = You first lost time at minute { $strayed }, and from minute { $doomed } it was too late.
play-review-doomed-at-once = You first lost time at minute { $strayed }, and from then it was too late.
play-review-strayed = You first lost time at minute { $strayed }.
