# The page of help in a workbook that Dorehami writes.

workbook-help = Help
workbook-rows-title = Rows
workbook-rows = The first sheet is the board. "section" says what each row is: the edition itself, a square, a group (a colour set), a card, or an amount such as the salary. Leave empty what does not apply.
workbook-names-title = Names
workbook-names = Write your own under "name en" and "name fa". If you write only one language, empty the other. "short" is for phones: change it or empty it when you rename a square.
workbook-order-title = Adding and moving squares
workbook-order = A board has 20 to 60 squares, and the first is the start. Insert a row and leave its id empty, or delete one. To move squares, empty the ids of all the squares and move their rows.
workbook-rent-title = Rents
workbook-rent = For a street, "rent" is with no houses, "rent 1" to "rent 4" with houses, and "rent 5" with a hotel. For a station, "rent" is for owning one, "rent 1" for two, and so on.
workbook-numbers-title = Numbers
workbook-numbers = 1200, 1,200, ۱۲۰۰, 200k and 2 million are all read. 2M is two, because M is the money's sign. To name your own money, fill in "currency" on the edition's row.
workbook-cards-title = Where a card leads
workbook-cards = Under "to", give a square's name. The square's "label" keeps its cards with it, so leave that as it is when you rename the square.
workbook-texts-title = Cards' texts
workbook-texts = In a text, { "{square}" } and { "{amount}" } stand for the card's own, so the text follows when they change. A card with no text is worded from its effect.
workbook-own-columns-title = Your own notes
workbook-own-columns = Add any column that you like: it is left out, with a warning. So is a row whose section starts with #, without one.
workbook-saving-title = When you are done
workbook-saving = Save as xlsx, ods or "CSV UTF-8". Upload the file in a table's lobby, or run `dorehami check` on it. Either lists what is wrong, cell by cell.

workbook-columns = Its columns; [optional]
workbook-kinds = Kinds of square
workbook-kind = { $word ->
    [start] The first square. Passing it pays the salary.
    [card] Draws a card from that deck.
    [rest] Nothing happens.
    [tax] The player pays the amount, or may choose the percentage of their worth.
    [bonus] The player collects the amount.
    [street] Can be bought, and built on once its whole group is owned.
    [station] Can be bought. Its rent goes by how many are owned.
    [utility] Can be bought. Its rent is a roll of the dice times its figure.
    [jail] A board has exactly one.
    [go-to-jail] Sends the player to Jail.
    [club] Can be bought. It rolls a die for each of its 1 to 5 stars.
    [cup] Starts a match between the clubs that may enter. "stars" and "stars 1" are the fewest and the most.
    [locker-room] The player misses a turn, or pays.
   *[go-to-locker-room] Sends the player to the Locker Room.
}
workbook-effects = Effects of cards
workbook-effect = { $word ->
    [advance] Moves forward, to a square or by steps.
    [back] Moves back, to a square or by steps.
    [collect] Takes the amount from the bank.
    [pay] Pays the amount to the bank.
    [collect-each] Takes the amount from each player.
    [pay-each] Pays the amount to each player.
    [pay-or-draw] A choice: pay the amount, or draw from another deck.
    [roll-again] Gives one more roll.
    [next-station] Moves to the next station, and multiplies its rent.
    [next-utility] Moves to the next utility, and replaces its multiplier.
    [repairs] Pays for each house and each hotel.
    [go-to-jail] Sends the player to Jail.
    [jail-card] Is kept, to leave Jail with.
    [next-cup] Moves to the next cup.
    [pay-per-club] Pays the amount for each club.
    [collect-per-club] Takes the amount for each club.
    [collect-per-cup] Takes the amount for each cup.
    [go-to-locker-room] Sends the player to the Locker Room.
    [gain-star] Gives a star token.
   *[lose-star] Takes a star token away.
}
workbook-amounts = Amounts
workbook-amount = { $word ->
    [starting_cash] Each player's cash at the start.
    [cash_cut] Taken off the starting cash for each player beyond two.
    [salary] Paid for reaching or passing the start.
    [bail] The fee for leaving Jail or the Locker Room.
    [houses] The bank's houses.
    [hotels] The bank's hotels.
    [opening_bid] The lowest first bid of an auction.
    [least_raise] The least by which a bid rises.
    [interest_percent] The interest on a mortgage.
    [jail_tries] Rolls for doubles before the fee is due.
    [doubles_to_jail] Doubles in one turn that send a player to Jail.
    [set_rent_times] Multiplies the rent of a whole set's unbuilt street.
    [speed_die_cash] More starting cash with the Speed Die.
    [snake_eyes] The prize for two ones, under that house rule.
    [stars] The star tokens in the game.
    [starting_stars] Each player's star tokens at the start.
    [star_price] The price of a star token.
    [cups_to_win] The cups that win, for 2, 3, and more players.
    [minutes] The game's clock.
    [extend_minutes] A win sooner than this may be extended.
   *[note] The smallest note: every amount is a multiple of it.
}
