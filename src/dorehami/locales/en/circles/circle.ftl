circle-title = Circles
circle-private = This circle is private
circle-new = Make a circle
circle-make = Make it
circle-name = The circle’s name
circle-row-note = The table, games and members
circle-nameless = Someone who left

circle-tonight = Tonight’s game
circle-join-tonight = Sit down
circle-table-open = Tonight’s table is open
circle-under-way = A game is under way
circle-who-plays = Who is playing?
circle-need-two = Choose two or more
circle-seating-order = Turns go in the order in which names are chosen.
circle-seat-here = Seat a member on this phone:
circle-count-in = Count this game in { $name }
circle-counts = Counts in { $name }
circle-counted = Counted in { $name }
circle-will-count = Will count in { $name } once it is sent
circle-unsent = { $count ->
    [one] One game on this phone will count once there is a connection.
   *[other] { $count } games on this phone will count once there is a connection.
}
circle-too-long = One game was too long to send, so it does not count in the circle.
circle-refused = One game could not be read, so it does not count in the circle.
circle-not-counted = Could not be counted in { $name }

circle-season = Season { $number }
circle-season-of = Season { $number }: { $span }
circle-season-before = The season before
circle-season-after = The season after
circle-since = Since { $from }
circle-span = { $from } to { $to }
circle-no-games = No games yet
circle-ahead = { $count ->
    [one] { $names } is ahead
   *[other] { $names } are ahead
}
circle-champion = { $count ->
    [one] { $names } is the champion
   *[other] { $names } are the champions
}
circle-empty = Play a game together, and it shows here.
circle-tab-table = Table
circle-tab-games = Games
circle-tab-members = Members
circle-place = Place
circle-player = Player
circle-games = Games
circle-wins = Wins
circle-rating = Rating
circle-points = Points
circle-points-note = A point for each member that you finish ahead of, and half for a tie. Tap a name for their head-to-head record.
circle-points-and-wins = { $points } pts, { $wins } won
circle-play = Best play, luck aside
circle-play-note = How much better than their dice each player did, on average. It settles after a few games.
circle-play-waiting = This shows once a game has been reviewed.
circle-records = Records
circle-record-rent = The steepest rent
circle-record-comeback = The best comeback
circle-rent-by = { $name } charged { $amount }
circle-comeback-by = { $name } won from a chance of { $chance }

circle-game-on = { $game }, { $date }
circle-earlier = Earlier games
circle-strike = Strike this game out
circle-strike-note = It stops counting. You can put it back.
circle-unstrike = Count this game again
circle-struck = Struck out
circle-picture = Picture
circle-picture-send = Send as a picture
circle-save-picture = Save the picture

circle-not-played = No games in this season.
circle-nth = { $place ->
    [1] First
    [2] Second
    [3] Third
   *[other] { $place }th
}
circle-times = { $count }×
circle-rating-in = { $game } rating
circle-head-to-head = Head to head
circle-ahead-and-behind = { $ahead } ahead, { $behind } behind
circle-keeper = Keeper
circle-no-phone = No phone
circle-add = Add a member
circle-add-note = Just a name: they need no phone
circle-rename-member = Change the name
circle-merge-with = Merge with another member
circle-merge-why = For one person who has two names here
circle-merge-who = Who else is { $name }?
circle-merge = Merge
circle-merge-ask = Are { $name } and { $other } one person?
circle-merge-note = All of their games will count for { $other }. This cannot be undone.
circle-hand-over = Make them the keeper
circle-hand-over-ask = Should { $name } keep the circle?
circle-hand-over-note = You will stay as an ordinary member.
circle-remove = Remove from the circle
circle-remove-ask = Remove { $name }?
circle-remove-note = { $phone ->
    [true] They leave this season’s table, and everyone else keeps their points. The circle’s link would let them back in, so replace it too.
   *[false] They leave this season’s table, and everyone else keeps their points. Adding the same name again brings their results back.
}

circle-invite = Invite
circle-invite-note = Anyone with this link can join the circle.
circle-invite-text = Join our circle: { $name }
circle-no-link = This device does not have the circle’s link. Ask the keeper or another member for it, and open it here once.
circle-no-link-keeper = This device does not have the circle’s link. If it is in your chat, open it here once. Otherwise tap “Replace the link” below: members stay members.
circle-one-phone = A circle lives on this phone alone. “Save and open files” on the first page keeps a copy.
circle-file-added = Added to your circles: { $names }.
circle-file-kept = This phone keeps its own table for { $names }, and counts the file’s games in it too.
circle-file-own-page = “My page” stays this phone’s own.
circle-file-elsewhere = The file’s circles were not opened: they open only on a site with no server. Keep the file.
circle-invited = You are invited to this circle.
circle-are-you = Are you one of these?
circle-join = Join the circle
circle-member-elsewhere = Already a member on another device? Open your private link here instead.
circle-usual = Usual board and rules
circle-rename = Rename the circle
circle-replace-link = Replace the link
circle-replace-link-ask = Replace the circle’s link?
circle-replace-link-note = The old link stops working. Members stay members.
circle-end-season = End the season
circle-end-season-ask = End this season?
circle-end-season-note = Whoever is ahead becomes its champion. The season is kept, and a new one starts from nothing.
circle-leave = Leave the circle
circle-leave-ask = Leave this circle?
circle-leave-note = Its link brings you back, with your results.
circle-delete = Delete the circle
circle-delete-ask = Delete this circle?
circle-delete-note = All of its seasons go, for every member. This cannot be undone.
