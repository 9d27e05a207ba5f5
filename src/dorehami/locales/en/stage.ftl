# The board's centre: the next roll, and a cup match.

board-enlarge = Enlarge the board
board-shrink = Show the whole board
board-fortunes = Who is worth most
deed-about-double-start = Collect { $passing } each time you pass, or { $landing } if you land here.

reach-title = Where this roll can land
reach-risk = Chance of a costly square: { $chance }
reach-no-risk = No costly square is in reach.
reach-with = reached with a roll of { $steps } ({ $chance })
reach-sale = For sale, { $amount }
reach-own = Yours
reach-no-rent = No rent
reach-card = A card
reach-cup = A cup
reach-held-monopoly = { $jail }
reach-held-championspoly = The bench

notches-monopoly =
    { $count ->
        [0] No deeds yet
        [one] 1 deed
       *[other] { $count } deeds
    }
notches-championspoly =
    { $count ->
        [0] No clubs yet
        [one] 1 club
       *[other] { $count } clubs
    }
notches-sets =
    { $sets ->
        [one] 1 whole set
       *[other] { $sets } whole sets
    }

match-live = The dice are still falling…
match-kick-off = Kick-off!
match-leads = { $name } leads with { $total }
match-level = Level at the top on { $total }!
match-ahead = { $name } wins it with a die to spare!
match-beaten = One die left, and it cannot save { $name }
# A $face of 7 means that the best that the last die can do is a tie.
match-needs =
    { $face ->
        [7] Last die! { $name } needs a 6 to draw
        [6] Last die! { $name } needs a 6 to win
       *[other] Last die! { $name } needs { $face } or more
    }
match-wins = { $name } wins, { $total } to { $second }!
