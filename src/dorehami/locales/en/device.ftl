device-keep = Keep on this phone
device-keep-note = Play with no connection. It downloads { $size } MB, once
device-kept = The game is on this device, and opens with no connection.
device-cannot-keep = In this browser the game needs a connection to open. Your games are still saved here.
device-no-room = There is no room to keep the game for offline play. Free some space and open it again.
device-downloading = Downloading the game: { $done } of { $total } MB
device-download-cut = The connection is cut. The download goes on when it is back.
device-starting = Opening the game…

device-no-server = Playing from several phones, or with a TV, needs a Dorehami server. This site runs on your device alone.
device-needs-connection = Playing from several phones needs a connection.
device-only-here = This table is on this device alone. For friends’ own phones, choose “With friends” on the first page.
device-stopped = The game has stopped here
device-share = This game is on this device alone, so it has no link. Send its record, which anyone can open from their first page.
device-play-here = Play here
device-forget = This game is on this device alone, so it is deleted for good.
device-dice = This game was played on one device, or came from a file. No server sealed its dice, so they cannot be checked.

device-move = Let friends join from their phones
device-move-note = The game moves to the server
device-move-how = The game goes on from this very turn, and then needs a connection. Send friends its link, and give each a seat: a bot’s, or one of this device’s.
device-move-dice = Its dice began on this device, so everyone is told that they cannot be checked.
device-move-yes = Move the game
device-moved-mark = The dice of this game cannot be checked.

device-files = Save and open files
device-files-note = All your games in one file, or a game’s record
device-save = Save all my games
device-save-note = It holds your seats too, so keep it to yourself
device-open = Open a file
device-open-note = Your saved games, or one game’s record
device-restored = { $count ->
    [0] This device already has every game in that file.
    [one] One game is back.
   *[other] { $count } games are back.
}
device-record-unfinished = This game is not over. Who plays on in each seat?
device-seat-person = A person
device-seat-bot = A bot
device-record-play = Play on
device-record-needs-person = Give one seat to a person

error-device_full = This device’s storage is full, so the last move was not played. Every earlier move is safe. Free some space and try again.
error-device_refused = The browser does not let the game save here, as in some private windows. Nothing has changed. Allow this site to store data, and try again.
error-device_damaged = This saved game is damaged, or needs a newer Dorehami.
error-device_failed = The game stopped on this device. Every move is saved, so try again.
error-not_on_device = This game is not on this device. It stays in the browser where it was played, and a file of saved games can bring it here.
error-open_elsewhere = This game is now open in another tab.
error-engine_unsupported = This browser is too old to run the game by itself. Update it and try again.
error-needs_extras = Board files need a further download, once. Connect and try again.
error-bad_games_file = That file of saved games is damaged or cut short. Nothing was changed.
error-newer_file = That file needs a newer Dorehami. Connect, open the first page, and try again.
