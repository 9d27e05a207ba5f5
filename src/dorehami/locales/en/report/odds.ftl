# The tables that `dorehami odds` prints.

odds-table-landings = Where a roll leaves the token ({ $rolls } rolls a turn)
odds-table-rents = Expected rent from one rival's turn
odds-table-paybacks = Rivals' turns until the deed and its buildings are paid back
odds-table-square = Square
odds-table-percent = %
odds-table-in-jail = In Jail
odds-table-level = { $level ->
    [bare] Bare
    [set] Set
    [houses] { $number } h
    [hotel] Hotel
   *[owned] { $number } owned
}
