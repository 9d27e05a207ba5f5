"""The refusals of a table and its host, each with its HTTP status. Those of the rules are all 409."""

from typing import cast

from dorehami import IllegalAction
from dorehami.table.protocol.messages import Details, Refusal

REFUSALS: dict[str, tuple[int, str]] = {
    "bad_request": (422, "The request is malformed."),
    "unknown_edition": (422, "There is no such edition."),
    "bad_edition": (422, "The file is not an edition that can be played."),
    "bad_record": (422, "The record is not that of a game."),
    "unknown_bot": (422, "There is no such bot level."),
    "bad_setup": (422, "A game cannot start like this."),
    "no_token": (401, "This needs a seat's token."),
    "not_your_seat": (403, "The token is not that seat's."),
    "not_host": (403, "Only the host may do this."),
    "not_organiser": (403, "Only the tournament's organiser may do this."),
    "in_tournament": (403, "At a tournament's table, this is for the organiser to decide."),
    "bad_origin": (403, "The request comes from another site."),
    "bad_code": (403, "The code is wrong or has expired."),
    "not_over": (403, "The game is not over."),
    "may_extend": (403, "The host may still extend the game."),
    "hints_off": (403, "This table plays without hints."),
    "open_tables_off": (403, "This server has no open tables: it was not started with --open-tables."),
    "removed": (403, "You have been removed from this table."),
    "not_found": (404, "There is nothing at this address."),
    "no_table": (404, "There is no such table."),
    "no_tournament": (404, "There is no such tournament."),
    "bad_method": (405, "This address does not take that method."),
    "not_started": (409, "The game has not started."),
    "started": (409, "The game has already started."),
    "table_full": (409, "All eight seats are taken."),
    "too_few": (409, "A game needs at least two players."),
    "mark_taken": (409, "Another player has that token shape."),
    "name_taken": (409, "Another player has that name."),
    "no_such_seat": (409, "That seat is empty, or is not one that this applies to."),
    "no_such_spectator": (409, "No such spectator is watching."),
    "cannot_pause": (409, "A table of Play now cannot be paused."),
    "late": (409, "The game has moved on since this was sent."),
    "needs_offer_id": (409, "An accept must name its offer: accept SEAT ID."),
    "paused": (409, "The table is paused."),
    "not_gone": (409, "That player is here, and has not kept the table waiting."),
    "cannot_extend": (409, "The game cannot be extended."),
    "cannot_undo": (409, "There is no move to take back."),
    "cannot_redo": (409, "There is no move to play again."),
    "not_banker": (409, "Dice and cards are typed only in banker mode."),
    "still_playing": (409, "A table of this round is still playing."),
    "tournament_over": (409, "The tournament is over."),
    "tournament_full": (409, "A tournament has at most 64 entrants."),
    "too_few_entrants": (409, "A tournament needs at least four entrants."),
    "no_such_entrant": (409, "There is no such entrant, or none that this applies to."),
    "no_round": (409, "No round is being played."),
    "no_rounds_left": (409, "There is no round left for a new entrant to play."),
    "no_own_result": (409, "That table's game is not over, so it has no result of its own yet."),
    "no_bots": (409, "Banker mode has no bots and no stand-ins."),
    "no_board": (409, "This table is a plain bank, which has no board and no game."),
    "not_a_bank": (409, "Only a plain bank takes this."),
    "cannot_cover": (409, "The payer does not have that much."),
    "already_paid": (409, "The same payment has been made since the `seq` that was given."),
    "has_payments": (409, "A player whom the bank's history names cannot be removed."),
    "no_player": (401, "This needs a player's token."),
    "not_member": (403, "Only the circle's members may do this."),
    "not_keeper": (403, "Only whoever keeps the circle may do this."),
    "bad_link": (403, "The circle's link is wrong or has been replaced."),
    "no_such_member": (409, "The circle has no such member."),
    "member_name_taken": (409, "Another member has that name."),
    "circle_full": (409, "The circle has as many members as it may."),
    "too_many_circles": (409, "A player is in at most 50 circles, and a table counts in at most 8."),
    "played_together": (409, "These two have played each other, so they are not one person."),
    "empty_season": (409, "A season with no games cannot end."),
    "too_large": (413, "The request is too large."),
    "too_fast": (429, "Too many requests. Wait a moment."),
    "too_many_tables": (429, "Too many tables were made from this address."),
    "too_many_offers": (429, "Too many offers were made from this seat."),
    "too_many_connections": (429, "Too many connections."),
    "too_much_stored": (429, "Too much was stored for this address."),
    "internal": (500, "The server failed. Its log says why."),
    "store_failed": (503, "The server's database is failing. Try again with the same key."),
    "damaged": (503, "This table's saved game is damaged and cannot be opened."),
}
RULES_REFUSE = 409


class Refuse(Exception):
    def __init__(self, code: str, message: str = "", details: Details | None = None) -> None:
        self.code = code
        self.status, usual = REFUSALS.get(code, (RULES_REFUSE, code))
        self.refusal: Refusal = {"code": code, "message": message or usual}
        if details:
            self.refusal["details"] = details
        super().__init__(self.refusal["message"])


def refused_by_the_rules(error: IllegalAction) -> Refuse:
    refuse = Refuse(error.code, str(error), cast(Details, error.details))
    refuse.status = RULES_REFUSE
    return refuse
