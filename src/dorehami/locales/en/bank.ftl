# The plain bank, which keeps the money of any game and has no board.
bank-title = Plain bank
bank-note = Only the money, for any boxed game
bank-itself = Bank

bank-phones = How many phones?
bank-phones-one = One phone
bank-phones-each = A phone each
bank-players = Players
bank-nth-player = Player { $nth }
bank-your-name = Your name
bank-others-join = The others join by a link or a code.
bank-cash = Starting cash
bank-salary = Salary
bank-amounts-needed = Check the starting cash and the salary.
bank-open = Open the bank
bank-started-with = Everyone starts with { $cash }

bank-pay = Pay
bank-take = Take from the bank
bank-pays = { $name } pays
bank-amount = Amount
bank-amount-of = Amount (has { $cash })
bank-erase = Delete the last digit
bank-to-whom = Pay to whom?
bank-to = To { $name }
bank-amount-first = Type the amount first.
bank-bad-amount = Type a whole number, up to { $most }.
bank-short = { $name } is { $amount } short.
bank-all-cash = All that is left
bank-waiting = No connection. It will be paid when you are back.

bank-history = History
bank-no-payments = No payments yet
bank-line-pay = { $payer } paid { $amount } to { $payee }
bank-line-salary = { $payee } got a salary of { $amount }
bank-line-undo = Undone: { $amount } went back from { $payer } to { $payee }
bank-entered-by = Entered by { $name }
bank-earlier = Earlier payments
bank-undo = Undo
bank-undo-ask = Undo this payment?
bank-undone = Undone

bank-invite = Anyone can join from their own phone, now or later.
bank-add-player = Another player on this phone
bank-join = Open an account with { $cash }
bank-remove = Remove { $name }
bank-only-here = This bank is kept on this device, so other phones cannot join it.

error-no_board = This is a plain bank. It has no board, and no game to review.
error-not_a_bank = Only a plain bank can do that.
error-cannot_cover = Whoever must pay this does not have that much.
error-already_paid = That same payment was just made, so it was not made again.
error-has_payments = A player who is in the history cannot be removed.
