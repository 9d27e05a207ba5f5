room-connecting = Finding the table
room-failed = This table will not open
room-offline = No connection. Trying again; the game is safe.
room-away = Offline
room-watching = You are watching
room-watching-note = Ask the host for a seat code
room-spectators = { $count ->
    [0] Nobody is watching.
    [one] One person is watching.
   *[other] { $count } people are watching.
}
room-holder = In { $name }’s hands
room-unseated = You no longer have a seat at this table.
room-you-host = You are the host now.
room-new-host = { $name } is the host now.
room-make-host = Make host
room-make-host-ask = Make { $name } the host?
room-make-host-note = You keep your seat, but only { $name } can make you the host again.

room-summary-separator = { "; " }
room-summary-decision = { $seconds } s for each decision
room-summary-bid = { $seconds } s for each bid
room-summary-no-hints = no hints

room-rules = How to play
room-people = People and link
room-settings = Language, look
room-tv = On a TV
room-tv-waiting = The first to take a seat is the host, and starts the game from their phone.
room-home-note = The game is saved, and waits in your list

room-pause = Pause the game
room-pause-note = For a cup of tea, or until next week
room-cup = Tournament standings
room-cup-paused = The organiser has paused all tables.
room-paused = The game is paused
room-resume = Carry on
room-time = Call time
room-time-yes = End the game
room-time-monopoly = The game ends with this turn, and the richest player wins. This cannot be undone.
room-time-championspoly = The game ends with this turn, and the most cups win. This cannot be undone.

room-step-away = Let a bot play for me
room-step-away-note = It never trades or resigns for you
room-stand-in = A bot is playing for you
room-has-stand-in = A bot stands in
room-come-back = I’m back
room-gone = { $name } is offline
room-slow = { $name } is taking a while
room-vote = Let a bot stand in
room-votes-none = { $needed ->
    [0] No player is here to vote for a bot
    [one] One vote brings a bot in
   *[other] A bot needs { $needed } votes
}
room-votes = For a bot: { $names } ({ $count } of { $needed } votes). It comes soon, even without the rest.

room-move = Move my seat to another device
room-move-whose = Whose seat
room-move-open = First open this table on the other device:
room-move-type = Then tap “{ $button }” there, and type this:
room-move-note = It works once, for ten minutes. Whoever types it plays as { $name }, and this device stops.
room-seat-moved = Your seat has moved to the other device.
room-claim = I have a seat
room-claim-note = It is lost, or on another device
room-claim-how = If you are playing on another device, choose “{ $button }” there.
room-claim-lost = If you have lost your seat, or have come late and want a bot’s, ask the host to tap “{ $button }” under “{ $list }”.
room-claim-lost-lobby = If you have lost your seat, ask the host to tap “{ $button }” beside your name.
room-claim-label = The seat’s eight-digit code
room-claim-go = Play here

room-give = Seat code
room-give-row = Give someone a seat
room-give-row-note = For a lost seat, or in place of a bot
room-give-when = “{ $button }” shows beside a bot, and beside anyone who has been offline for a little while.
room-give-title = A code for { $name }’s seat
room-give-person = If { $name } has lost the seat, a code brings it back on any device. Everyone at the table sees that you gave one.
room-give-bot = With a code, a person takes over from { $name }, with all that the bot has. Everyone at the table sees that you gave one.
room-give-make = Make a code
room-give-again = Make a new code
room-give-open = A code for this seat is already out. A new one cancels it.
room-give-expired = That code no longer works.
room-give-back = { $name } has come back. Any code that you gave is cancelled.
room-give-note = It works once, for ten minutes. Whoever types it plays as { $name }.
room-code-given = { $count ->
    [one] A code is out for { $names }’s seat
   *[other] Codes are out for the seats of { $names }
}
room-has-code = Code given
room-taken-over = Someone has taken { $name }’s seat with a code.
room-you-took-over = You are playing as { $name } now.
room-was-taken-over = Seated by code

room-rematch = Play again
room-rematch-open = The table is laid for another game.
room-rematch-join = Join the rematch
room-rematch-seat = A rematch has opened, and a code from this table does not work there. To play on, do this at the rematch.
room-rematch-go = Go to the rematch
room-rematch-watch = Watch the rematch

chat-title = Chat
chat-new = New messages
chat-unread = Chat: { $count } unread
chat-unsent = Waiting for the connection
chat-has-unsent = Chat: a message is waiting for the connection
chat-empty = Nobody has said anything yet.
chat-write = Say something
chat-send = Send
chat-spectator = Spectator
chat-react-clap = Bravo!
chat-react-laugh = Ha ha!
chat-react-wow = Wow!
chat-react-cry = Oh no!
chat-react-angry = Not fair!
chat-react-think = Hmm…
chat-react-hurry = Hurry up!
chat-react-heart = Thanks!

review-title = Game review
review-open = Where was it won?
