error-not_organiser = Only the organiser can do this.
error-in_tournament = In a tournament, the organiser decides this.
error-no_tournament = There is no such tournament. Check the link.
error-still_playing = A table is still playing.
error-tournament_over = The tournament is over.
error-tournament_full = The tournament is full.
error-too_few_entrants = A tournament needs at least four players.
error-no_such_entrant = That player is no longer on the list.
error-no_round = No round is being played.
error-no_rounds_left = There is no round left for a new player.
error-no_own_result = That game is not over yet.

cup-new = A new tournament
cup-about = Four to 64 players join with one code. Each round seats them with new people, and the best play the final.
cup-mine = My tournaments
cup-name = Its name
cup-name-example = Friday night cup
cup-table-size = Players at a table
cup-round-count = Rounds
cup-with-final-note = The best { $count } play one more game for the cup.
cup-length = About { $minutes } minutes of play in all.
cup-no-clock = With no clock, each round waits for its slowest table.
cup-more = More rules and clocks
cup-create = Open the tournament
cup-forget-note = This device will no longer be able to play in it or run it.
cup-summary =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } at tables of { $size }
cup-then-final = then a final
cup-minutes = { $minutes } minutes a round

cup-round = Round { $number }
cup-round-of = Round { $number } of { $count }
cup-final = Final
cup-table = Table { $number }
cup-tables = Tables
cup-standings = Standings
cup-players = Players
cup-nobody = Nobody has joined yet.
cup-not-started = Waiting to start
cup-round-over = Round { $number } is over
cup-champion =
    { $count ->
        [one] The champion
       *[other] The champions
    }
cup-paused = Paused
cup-time-up = Time is up: the last turns are being played.
cup-tables-left =
    { $count ->
        [one] One table is playing
       *[other] { $count } tables are playing
    }
cup-offline = No answer from the server. Trying again…
cup-scan = Scan to join

cup-your-name = Your name
cup-join = Join
cup-code = The tournament’s code
cup-join-too = I am playing too
cup-name-taken = Someone in this tournament has that name. Add your surname.
cup-you-are-in = You are in, { $name }.
cup-goes-by-itself = Keep this page open. It goes to your table by itself.
cup-you-wait = The tournament has begun. The organiser will seat you.
cup-you-replaced = A bot is playing for you. Ask the organiser for your seat back.
cup-you-withdrawn = You are not in the rounds to come.
cup-you-stand = Your place: { $place }. Your points: { $points }.
cup-my-table = Go to my table
cup-you = You

cup-start = Start round { $number }
cup-start-final = Start the final
cup-needs-more =
    { $count ->
        [one] One more player is needed
       *[other] { $count } more players are needed
    }
cup-pause = Pause all tables
cup-resume = Resume all tables
cup-time = Call time at all tables
cup-time-note = Every game ends with the turn that is being played.
cup-add-bot = Add a bot
cup-invite = Invite players
cup-invite-note = Whoever has the code can ask to play.
cup-invite-text = Join our tournament
cup-watch = A link for watching
cup-watch-note = Whoever has this link sees the tables and the standings, and can change nothing.
cup-tv = Show on a TV
cup-tv-note = Open this link on the TV. It shows the tables, the clock and the standings, and before the start the code.
cup-own = Carry on from another device
cup-own-note = Open this link on your other device. Give it to nobody else: whoever has it acts as you.
cup-download = Download the standings
cup-download-note = A spreadsheet, with every round

cup-waiting = Waiting for a seat
cup-seat = Seat
cup-seat-next = Play from the next round
cup-seat-next-note = The rounds that they missed score nothing.
cup-seat-instead = Take the place of { $name }
cup-seat-instead-note = The bot drops out. If its game is on, they carry it on now.
cup-seat-returning = Give { $name } their place on this new device
cup-seat-returning-note = Their old device stops working, so make sure that it is really them.
cup-turn-away = Turn away
cup-replace = Put a bot in
cup-replace-note = It plays for them from now on, but does not go to the final.
cup-give-back = Let them play again
cup-remove = Take off the list
cup-withdraw = Leave out of the next rounds
cup-withdraw-note = The points that they have stay.
cup-manage = Change { $name }
cup-watch-table = Watch
cup-correct = Correct the result
cup-decide = Give the result
cup-correct-note = Choose each player’s place. Two may share one.
cup-decide-note = This game is not over. Giving its result ends it.
cup-save = Save
cup-uncorrect = Use the game’s own result

cup-is-bot = Bot
cup-is-replaced = Bot playing
cup-is-withdrawn = Withdrawn
cup-is-corrected = Corrected
cup-is-away = Away
cup-is-out = Out
cup-is-done = Finished

cup-column-place = Place
cup-column-name = Name
cup-column-points = Points
cup-column-wins = Wins
cup-column-opponents = Opponents’ points
cup-column-share = Share of worth
cup-column-final = Place in the final
cup-column-note = Note
cup-column-round = Round
cup-column-table = Table

cup-scoring = How points are counted
cup-scoring-places = At each table the winners come first, then those still in by cups and worth, then whoever went out last.
cup-scoring-points = You get one point for each player you beat and a half for each tie. A smaller table is scaled up to give as much as a full one.
cup-scoring-ties = Equal points are parted by tables won, then by your opponents’ average points, then by your share of the worth at your tables. If that leaves a seat in the final open, it goes by lot.
cup-scoring-final = The final gives no points. Its places decide the top of the standings.
