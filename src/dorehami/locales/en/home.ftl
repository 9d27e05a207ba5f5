home-title = What shall we play?
home-about-monopoly = Buy streets, build houses, collect rent
home-about-championspoly = Buy clubs, play matches, lift cups
# The built-in board that speakers of this language start with. Not a text: classic, tehran, atlantic-city or champions.
home-board-monopoly = classic
home-board-championspoly = champions
home-guest = Guest

home-bots = Play against bots
home-bots-summary = { $count ->
    [one] 1 bot
   *[other] { $count } bots
}
home-choice-level = Level: { $level }
home-choice-pace = Speed: { $pace }
home-more-rules = Time limit, options and house rules
home-bot-count = How many bots?
home-way-friends = With friends
home-way-friends-note = Make a table and send its link
home-way-code = I have a code
home-way-code-note = Join someone’s table
home-way-pass = One phone
home-way-pass-note = Pass it round, turn by turn
home-way-banker = Banker
home-way-banker-note = You have the box; we do the sums
home-code-label = The table’s six-digit code
home-code-go = Go to the table
home-rules = How to play { $game }
home-cup = A tournament
home-cup-note = Many tables, rounds and a final
home-circles = Circles and my page
home-circles-note = Who is ahead this year?
home-tv = Play on this big screen
home-tv-note = The board is here, and everyone plays from their phone

home-unfinished = Carry on playing
home-finished = Finished games
home-in-lobby = Not started
home-seen = { $date } at { $time }
home-at-turn = turn { $turn }
home-your-turn = Your turn
home-won = { $names } won
home-show-all = Show all { $count }
home-forget = Remove from this device
home-forget-ask = Remove this game?
home-forget-unfinished = The game goes on for the others, but this device gives up your seat for good.
home-forget-finished = It only leaves this list. Its link still opens it.
home-practice = Practise your mistakes
