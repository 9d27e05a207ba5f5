# Moves that the page makes by itself, skipping ahead, and going out.

pace-ending = Passing the dice…
pace-ending-line = Tap “Wait” to keep the turn.
pace-countdown = by itself, in a moment
pace-wait = Wait
pace-skip = Skip
pace-set-completed =
    { $you ->
        [yes] You completed the { $set } set!
       *[no] { $name } completed the { $set } set!
    }
pace-ends-turns = End my turn for me
pace-ends-turns-note = When you cannot build, lift a mortgage or buy a star. “Wait” keeps the turn.
pace-obvious = Make obvious moves for me
pace-obvious-note = Lets go of what you cannot afford, and fields your best club when you have no star token.
pace-remarks = Bots’ remarks
pace-remarks-note = A few words at a big moment

out-title = You are out
out-place =
    { $you ->
        [yes] You finish
       *[no] { $name } finishes
    } { $place ->
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } of { $count }
out-bots-left = Only bots are left in the game.
out-people-left = The others play on. You can stay and chat.
out-finishing = The bots are playing it out: turn { $turns }…
out-result = See the result
out-again = Play again
out-bots = New game with bots
out-watch = Watch
out-stop-watching = Stop watching
