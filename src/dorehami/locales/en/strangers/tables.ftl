open-title = Open tables
open-play-now = Play now
open-play-now-note = You sit with whoever else is waiting. After { $seconds } seconds, bots take the free seats.
open-lobbies = Waiting for players
open-games = Games to watch
open-none = No table is waiting for players. To open yours to everyone, choose “{ $button }” and list it.
open-show-all = Show all { $count }
open-people = { $people ->
    [one] { $people } player
   *[other] { $people } players
}
open-people-and-bots = { $people ->
    [one] { $people } player
   *[other] { $people } players
} and { $bots ->
    [one] { $bots } bot
   *[other] { $bots } bots
}

open-waiting = Finding players
open-seconds-left = seconds until the game starts
open-starting = Starting in a moment
open-not-waiting = You have no seat here. Tap “Play now” to sit with whoever is waiting.
open-free-seat = Free: a bot sits here if nobody comes
open-rules = The rules are the book’s, with { $seconds } seconds for each decision. If your time runs out, a bot plays for you until you are back.
open-leave = Stop waiting

open-list = List among the open tables
open-list-lobby = Anyone on this site can see your name, take a seat, and watch the game.
open-list-playing = Anyone on this site can see your name, watch the game and chat.
open-is-listed = This is an open table: anyone on this site can find it.

open-mute-someone = Mute someone
open-mute-or-remove = Mute someone, or remove a spectator
open-others = Players and spectators
open-nobody = Nobody else is here.
open-mute-note = This device hides the messages and reactions of anyone you mute. They are not told.
open-mute = Mute
open-unmute = Unmute
open-muted = Muted
open-remove = Remove
open-remove-ask = Remove { $name }?
open-remove-note = Their page closes, and that browser cannot come back to this table or its rematch.

error-open_tables_off = This server has no open tables.
error-no_such_spectator = That spectator has already gone.
error-cannot_pause = A game from “Play now” cannot be paused.
