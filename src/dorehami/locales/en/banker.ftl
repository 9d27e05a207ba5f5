# What a banker enters by hand, and the keypad that waits for each roll.

banker-roll-again = Roll again: what came up?
banker-roll-in-jail = In { $jail }: did you roll doubles?
banker-next-line = Entering it ends { $name }’s turn.

banker-another = Another card
banker-another-line = Your box has a card that is not listed here.
banker-effect = What it does
banker-play-card = Play the card
banker-effect-advance-to = Move forward to a square
banker-effect-advance-steps = Move forward some squares
banker-effect-back-to = Move back to a square
banker-effect-back-steps = Move back some squares
banker-effect-collect = Take money from the bank
banker-effect-pay = Pay the bank
banker-effect-collect-each = Take money from each player
banker-effect-pay-each = Pay each player
banker-effect-pay-or-draw = Pay, or draw a card
banker-effect-roll-again = Roll again
banker-effect-next-station = Go on to the next station
banker-effect-next-utility = Go on to the next utility
banker-effect-repairs = Pay for repairs
banker-effect-go-to-jail = Go to { $jail }
banker-effect-jail-card = Keep it to leave { $jail }
banker-effect-next-cup = Go on to the next cup
banker-effect-pay-per-club = Pay for each club
banker-effect-collect-per-club = Take money for each club
banker-effect-collect-per-cup = Take money for each cup
banker-effect-go-to-locker-room = Go to { $jail }
banker-effect-gain-star = Take a star token
banker-effect-lose-star = Lose a star token
banker-key-amount = Amount
banker-key-house = For each house
banker-key-hotel = For each hotel
banker-key-times = Multiplier
banker-key-steps = Squares
banker-key-to = Square
banker-square = { $number }. { $name }
banker-key-draw = Deck

banker-by-hand = Enter by hand
banker-tab-pay = A payment
banker-tab-put = Move a token
banker-payer = From
banker-payee = To
banker-pay = Pay { $amount }
banker-pay-debt = { $name } has less cash than that, so it will be a debt.
banker-token = Whose token
banker-put = Put it there
banker-put-line = The token just moves: there is no salary, rent or card.

log-moved-put = { $name } moved to { $square }, by hand.
log-freed-put = { $name } left { $jail }.
pay-by_hand = an entry made by hand
refusal-banker_only = That is only for a game at a real board.
refusal-bad_amount = Enter an amount above zero, up to ten billion.
refusal-bad_effect = This board could have no such card. Check its figures.
