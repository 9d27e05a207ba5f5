"""A plain bank's payments. Only the host may move the money of a seat that is not their own."""

from dorehami.table.commands.call import Call
from dorehami.table.ledger import Payment
from dorehami.table.protocol.commands import BankTerms, Pay, PaySalary, Undo
from dorehami.table.protocol.messages import LogEntry
from dorehami.table.protocol.refusals import Refuse

# A bank refuses every other command.
COMMANDS = {"pay", "salary", "undo", "join", "edit_seat", "remove", "make_host", "move_seat", "claim"}


def pay(call: Call, command: Pay) -> None:
    _terms(call)
    if command["payer"] == command["payee"]:
        raise Refuse("bad_request", "payee: it is the payer")
    _pay_once(call, command, Payment(command["payer"], command["payee"], command["amount"]))


def salary(call: Call, command: PaySalary) -> None:
    if not (amount := _terms(call)["salary"]):
        raise Refuse("bad_request", "type: this bank pays no salary")
    _pay_once(call, command, Payment(None, command["payee"], amount))


def undo(call: Call, command: Undo) -> None:
    """Whoever could pay the money back may do this, and so may whoever entered the very last payment."""
    ledger, held, seq = call.table.stored.ledger, _ids_held(call), command["seq"]
    if seq not in ledger.standing:
        raise Refuse("cannot_undo")
    (payer, payee, amount), author = ledger.standing[seq]
    back = Payment(payee, payer, amount)
    who = author if seq == ledger.seq and author in held else _entering(call, back)
    _enter(call, "undo", back, who)["undoes"] = seq


def _terms(call: Call) -> BankTerms:
    call.seats()
    if call.table.room.bank is None:
        raise Refuse("not_a_bank")
    return call.table.room.bank


def _pay_once(call: Call, command: Pay | PaySalary, payment: Payment) -> None:
    """A second tap comes under a new key, and two phones may enter one payment, so keys are not enough."""
    if any(who is not None and call.table.room.index_of(who) is None for who in payment[:2]):
        raise Refuse("no_such_seat")
    who = _entering(call, payment)
    if call.table.stored.ledger.last_made.get(payment, 0) > command["seq"]:
        raise Refuse("already_paid")
    _enter(call, command["type"], payment, who)


def _ids_held(call: Call) -> list[int]:
    return [call.table.room.seats[seat].id for seat in call.seats()]


def _owner(payment: Payment) -> int | None:
    """A payment is its payer's to make. One from the bank is its payee's."""
    return payment.payee if payment.payer is None else payment.payer


def _entering(call: Call, payment: Payment) -> int | None:
    """Gives the caller's seat that may make this payment."""
    room = call.table.room
    if _owner(payment) in _ids_held(call):
        return _owner(payment)
    if room.host is None or room.host not in call.seats():
        raise Refuse("not_your_seat")
    return room.seats[room.host].id


def _enter(call: Call, action: str, payment: Payment, who: int | None) -> LogEntry:
    table, (payer, payee, amount) = call.table, payment
    ledger = table.stored.ledger
    if ledger.seq >= table.settings.most_moves:
        raise Refuse("too_large", f"A bank has at most {table.settings.most_moves:.0f} payments.")
    if payer is not None and (cash := ledger.balance(table.room, payer)) < amount:
        raise Refuse("cannot_cover", f"The payer has {cash}, which is less than {amount}.")
    entry: LogEntry = {
        "seq": ledger.seq + 1,
        "seat": who,
        "action": action,
        "by": "player" if who == _owner(payment) or (action == "undo" and who == payee) else "host",
        "events": [{"code": "paid", "seat": payer, "to": payee, "amount": amount}],
    }
    call.draft.change["payment"] = entry
    call.draft.entries.append(entry)
    return entry
