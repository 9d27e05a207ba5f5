# The list of boards

editor-welcome = Your town, your school or the box on your shelf: name its squares, test it with bots, then play it or print it.
editor-new = New board
editor-make = Make it
editor-board-name = The board's name
editor-name-example = Such as Shiraz
editor-start-from = Start from
editor-blank = A blank board
editor-size = Size
editor-size-option = { $count } squares
editor-open = Open a board's file
editor-open-note = A spreadsheet, or a file that someone sent you
editor-where = Boards are kept in this browser only. To keep one for good, save its link or its file.
editor-missing = This board is not on this device. Ask its author to send it with “Share”.
editor-shared = Someone has sent you this board. Tap a square to see it.
editor-keep = Add to my boards
editor-starting = Getting ready…

# The editor's page

editor-hint = Tap a square to change it
editor-sound = Ready to play
editor-undo = Undo
editor-redo = Redo
editor-test = Test it
editor-play = Play
editor-share = Share
editor-parts = Parts of the board
editor-tab-squares = Squares
editor-tab-groups = Sets
editor-tab-decks = Cards
editor-tab-amounts = Money
editor-duplicate = Make a copy
editor-copy-name = Copy of { $name }
editor-delete = Delete this board
editor-delete-text = “{ $name }” will be gone from this device. Games on it and links to it will still work.
editor-delete-confirm = Delete
editor-not-kept = This browser cannot store your changes. Before you leave, save the board's link or file with “Share”.
editor-check-waits = You can edit now. Checking will start in a moment.
editor-whole-board = The whole board
editor-place = { $number }. { $name }: { $part }
editor-card-in = { $deck }, card { $number }
editor-numbered = { $number }. { $name }
editor-counted = { $name } ({ $count })
editor-show-all = Show all { $count }
editor-done = Done
editor-choose = Choose…
editor-none = None

# Squares, sets and cards

editor-square-title = Square { $number } of { $count }
editor-previous = The square before
editor-next = The next square
editor-square-more = Short name, picture and translation
editor-name-in = Name in { $name }
editor-rents = Work out the rent from the price
editor-move-square = Move it to the place of
editor-add-after = Add one after
editor-add-square = Add a square
editor-remove-square = Remove it
editor-add-set = Add a set
editor-new-set = New set
editor-remove-set = Remove, with its squares
editor-earlier = Nearer the start
editor-later = Further on
editor-set-rent = The whole set's rent
editor-set-rent-note = If this is empty, it is the sum of the clubs' rents.
editor-colour = Colour { $number }
editor-deck-name = The deck's name ({ $count })
editor-add-deck = Add a deck
editor-new-deck = New deck
editor-remove-deck = Remove, with its squares
editor-add-card = Add a card
editor-remove-card = Remove this card
editor-card-place = Place in the list
editor-text-note = If this is empty, the card words itself. A square's name or an amount in it follows later changes.
editor-plain-texts = Give every card a plain text
editor-plain-texts-note = This takes out their stories, which may tell of another town.
editor-paste = Paste a list of names
editor-paste-which = What to rename
editor-paste-deeds = All that can be bought
editor-paste-all = Every square
editor-paste-sets = Sets
editor-paste-names = Names
editor-paste-note = One on each line, in the order of the board.
editor-paste-apply = Rename { $count }
editor-paste-extra = Names left over, with no place: { $count }

# Money

editor-scale = Scale all money
editor-scale-note = Prices, rents, cards and cash change together.
editor-all-rents = Work out all rents from the prices
editor-all-rents-done = The rents now follow the prices.
editor-amounts-more = Other amounts and limits
editor-item-owned = With { $count }
editor-item-players = { $count } players

# The test

editor-test-players = Players
editor-test-playing = Bots are playing your board…
editor-test-confirming = They are playing some more, to be surer…
editor-test-trying = Trying remedy { $number }…
editor-test-stop = Stop
editor-test-more = Be surer, with { $games } games
editor-test-length = A game lasts about { $usual } minutes
editor-test-minutes = Most of the bots' games would take people { $least } to { $most } minutes, and half of them under { $usual }.
editor-test-never-ends = Some games never end
editor-test-long = Games are too long
editor-test-short = Games are very short
editor-test-clock = Many games run out of time
editor-test-few-cups = Too few games are won by cups
editor-test-fair = It is fair
editor-test-likely = It looks fair
editor-test-unsure = It is not clear whether it is fair
editor-test-unfair = The order of play matters too much
editor-test-wins = In { $games } games, player { $number } won most: { $share }, where a fair share is { $fair }. Chance can move that by about { $error }.
editor-test-place = Player { $number }
editor-test-shares = Wins by the order of play. The thin line shows how far chance may reach.
editor-remedy = This did better: { $changes }
editor-remedy-amount = { $name } { $amount }
editor-remedy-rents-up = rents multiplied by { $times }
editor-remedy-rents-down = rents divided by { $times }
editor-remedy-prices = each price up by { $amount }
editor-remedy-apply = Make this change
editor-remedy-done = The board is changed. You can undo it.
editor-remedy-none = No simple change mended it ({ $count } tried). You can still play it, or work out the rents from the prices under “Money” and test again.

# Sharing

editor-share-title = Share or print
editor-link = Link
editor-link-note = The link holds the whole board as it is now. After a change, send a new one.
editor-link-message = My board on Dorehami: { $name }
editor-file = File
editor-file-note = Any of these opens again in “My boards”. The first is for Excel.
editor-share-faulty = Mend the board's faults to save it as a file or print it.
editor-print = Print, or save as PDF
editor-print-note = The board, deeds, cards, money and rules, on A4

# These take the place of faults whose usual words speak of a file's keys and ids.

editor-fault-missing-either = choose where this card leads
editor-fault-not-together = choose either the clubs themselves, or their sets and stars
editor-fault-odd-figure = { $figure } is far from the others, which are around { $usual }
editor-fault-set-of-one = this is the only square of “{ $group }”, so it is a whole set by itself
editor-fault-unused-deck = no square or card draws from this deck

# The schema's keys

editor-key-name = Name
editor-key-board-name = The board's name
editor-key-currency = Currency, such as pounds
editor-key-short = Short name, for phones
editor-key-icon = Picture
editor-key-kind = Kind
editor-key-group = Set
editor-key-price = Price
editor-key-rent = Rent
editor-key-house = For each house
editor-key-hotel = For each hotel
editor-key-street-house = A house's price
editor-key-street-hotel = A hotel's, if it differs
editor-key-times = Multiplier
editor-key-utility-times = Rent, times the roll
editor-key-amount = Amount
editor-key-percent = Or per cent of worth
editor-key-deck = Deck
editor-key-stars = Stars
editor-key-kit = Kit
editor-key-fee = Entry fee
editor-key-prize = Prize
editor-key-groups = Only these sets may enter
editor-key-cup-stars = Only with these stars
editor-key-clubs = Or, in place of both, just these clubs
editor-key-colour = Colour
editor-key-effect = What it does
editor-key-text = Text
editor-key-to = To a square
editor-key-steps = By steps
editor-key-draw = Or draw from
editor-key-starting_cash = Starting cash
editor-key-salary = Salary
editor-key-note = Smallest note
editor-key-bail = Fee to get out
editor-key-houses = The bank's houses
editor-key-hotels = The bank's hotels
editor-key-opening_bid = Lowest bid
editor-key-least_raise = Smallest raise
editor-key-interest_percent = Mortgage interest, %
editor-key-jail_tries = Rolls in Jail
editor-key-doubles_to_jail = Doubles to Jail
editor-key-set_rent_times = A set's multiplier
editor-key-speed_die_cash = Speed Die cash
editor-key-snake_eyes = Prize for two ones
editor-key-cash_cut = Less for each player
editor-key-amounts-stars = Star tokens
editor-key-starting_stars = Stars at the start
editor-key-star_price = A star's price
editor-key-cups_to_win = Cups to win
editor-key-minutes = Minutes of play
editor-key-extend_minutes = Extend if won before
editor-kind-start = Start
editor-kind-card = Card
editor-kind-rest = Rest
editor-kind-tax = Tax
editor-kind-bonus = Bonus
editor-kind-street = Street
editor-kind-station = Station
editor-kind-utility = Utility
editor-kind-jail = Jail
editor-kind-go-to-jail = Go to Jail
editor-kind-club = Club
editor-kind-cup = Cup
editor-kind-locker-room = Locker Room
editor-kind-go-to-locker-room = Red card
editor-effect-advance = Move forward
editor-effect-back = Move back
editor-effect-collect = Take from the bank
editor-effect-pay = Pay the bank
editor-effect-collect-each = Take from each player
editor-effect-pay-each = Pay each player
editor-effect-pay-or-draw = Pay, or draw a card
editor-effect-roll-again = Roll again
editor-effect-next-station = To the next station
editor-effect-next-utility = To the next utility
editor-effect-repairs = Repairs
editor-effect-go-to-jail = Go to Jail
editor-effect-jail-card = Get out of Jail
editor-effect-next-cup = To the next cup
editor-effect-pay-per-club = Pay for each club
editor-effect-go-to-locker-room = To the Locker Room
editor-effect-gain-star = Gain a star
editor-effect-lose-star = Lose a star
editor-effect-collect-per-club = Take for each club
editor-effect-collect-per-cup = Take for each cup
editor-choice-white = White
editor-choice-black = Black
editor-choice-brown = Brown
editor-choice-light-blue = Light blue
editor-choice-pink = Pink
editor-choice-orange = Orange
editor-choice-red = Red
editor-choice-yellow = Yellow
editor-choice-green = Green
editor-choice-dark-blue = Dark blue
editor-choice-sleeves = Sleeves
editor-choice-stripes = Stripes
editor-choice-hoops = Hoops
editor-choice-halves = Halves
editor-choice-band = Band
editor-choice-sash = Sash
editor-choice-train = Train
editor-choice-bus = Bus
editor-choice-plane = Plane
editor-choice-ship = Ship
editor-choice-car = Car
editor-choice-bolt = Bolt
editor-choice-tap = Tap
editor-choice-flame = Flame
editor-choice-phone = Phone
editor-choice-tax = Tax
editor-choice-chest = Chest
editor-choice-gift = Gift
editor-choice-jail = Jail
editor-choice-cuffs = Cuffs
editor-choice-tree = Tree
editor-choice-dome = Dome
editor-choice-book = Book
editor-choice-hospital = Hospital
editor-choice-ball = Ball
editor-choice-shirt = Shirt
editor-choice-cup = Cup
editor-choice-flag = Flag

# Counts, and the parts of a list

editor-faults = { $count ->
    [one] 1 fault
   *[other] { $count } faults
}
editor-warnings = { $count ->
    [one] 1 warning
   *[other] { $count } warnings
}
editor-item-houses = { $nth ->
    [0] Bare
    [1] 1 house
    [2] 2 houses
    [3] 3 houses
    [4] 4 houses
   *[5] Hotel
}
editor-item-stars = { $nth ->
    [0] At least
   *[1] At most
}
editor-item-kit = { $nth ->
    [0] Colour
    [1] Second colour
   *[2] Pattern
}
error-bad_board_link = This link is cut short or damaged. Ask for it again, or for the board's file.
