"""Listing a table for strangers, and removing a spectator."""

from dorehami.table.commands.call import Call
from dorehami.table.protocol.commands import RemoveSpectator, SetListed
from dorehami.table.protocol.refusals import Refuse

_REMOVED_KEPT = 200


def set_listed(call: Call, command: SetListed) -> None:
    call.table.settings.must_have_open_tables()
    call.must_host()
    call.room.listed = command["listed"]


def remove_spectator(call: Call, command: RemoveSpectator) -> None:
    """One who has written in the chat and gone can be removed too, and then cannot come back."""
    call.table.settings.must_have_open_tables()
    if call.table.room.play_now:
        call.seats()  # It has no host, so any player may.
    else:
        call.must_host()
    spectator, table = command["spectator"], call.table
    if spectator not in table.room.removed:
        spoke = any(line["name"] is None and line.get("sender") == spectator for line in table.stored.chat)
        if not spoke and spectator not in table.presence.overall.watchers:
            raise Refuse("no_such_spectator")
        call.room.removed = [*table.room.removed, spectator][-_REMOVED_KEPT:]
