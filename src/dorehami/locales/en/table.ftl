# Around the board. Where a message has $you, it is "yes" when $name is the reader.

table-edition-monopoly = Monopoly, { $edition }
table-edition-championspoly = Championspoly
table-comma = {", "}
table-you = You
table-you-object = you
table-bank = the bank
table-pot = the pot
table-players = Players
table-turn = Playing
table-your-turn = Your turn
table-many-events = … and { $count } more things happened in this one move …
table-winner = Winner
table-is-you = you
table-is-bot = bot
table-is-stand-in = a bot stands in
table-is-out = out
table-is-jailed = in { $jail }
table-is-benched = benched
table-cups-held = Cups: { $count } of { $target }. Star tokens: { $stars }.
table-title-nudge = Your move! { $title }
table-game-clock = Time left in the game
table-decision-clock = Time left for this decision
table-minutes = { $minutes } min
table-last-turn = Last turn
table-waiting = Your move
table-see-rule = See the rule
table-tab-build = Build
table-tab-sell = Sell
table-tab-mortgage = Mortgage
table-tab-trade = Trade
table-tab-clubs = Clubs
table-tab-cups = Cups
table-badge-build = You can build now.
table-badge-trade = An offer is waiting.

board-squares = The board. Arrow keys move along it.
board-here = { $name } is here
board-face = { $face }
board-bus = the Bus
board-mister = Mr. Monopoly
board-replay = Replay
board-to-come = ?
board-leads = Leads
board-wins = Wins
board-lifts = { $name } lifts the cup!
board-deal = It’s a deal!
board-gets = gets { $goods }

deed-owner = held by { $name }
deed-price = Price { $amount }
deed-buildings =
    { $level ->
        [1] 1 house
        [5] Hotel
       *[other] { $level } houses
    }
deed-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
deed-mortgaged = Mortgaged
deed-rent = Rent
deed-whole-set = Whole set
deed-each-house = Each house
deed-mortgage = Mortgage
deed-sale = The bank pays
deed-times-roll = { $times } × a roll
deed-owning-station = With { $count }
deed-owning-utility = With { $count }
deed-prize = Prize
deed-fee = Fee
deed-stakes = Prize { $prize }, fee { $fee }
deed-open-to-all = Open to every club
deed-open-to-sets = For clubs of { $sets }
deed-open-to-stars = { $ratings ->
    [one] For { $least }-star clubs
   *[other] For clubs of { $least } to { $most } stars
}
deed-open-to-both = { $ratings ->
    [one] For { $least }-star clubs of { $sets }
   *[other] For clubs of { $sets } with { $least } to { $most } stars
}
deed-about-start = Collect { $amount } each time you land here or pass.
deed-about-card = Draw a card and do what it says.
deed-about-tax = Pay { $amount }.
deed-about-jail = Only a visit, unless you were sent here. Bail is { $amount }.
deed-about-go-to-jail = Straight to { $square }, with no salary on the way.
deed-about-rest = Nothing happens here. Take a breath.
deed-about-pot = Whoever lands here takes the pot: { $amount }.
deed-about-locker-room = Miss your next turn, or pay { $amount } to play it.

# For a card whose edition gives it no text.
card-advance =
    { $by ->
        [steps] Squares to go forward: { $steps }.
       *[to] Move on to { $square }.
    }
card-back =
    { $by ->
        [to] Go back to { $square }.
       *[steps] Squares to go back: { $steps }.
    }
card-next-station =
    { $times ->
        [1] Go on to the next station.
       *[other] Go on to the next station. Its owner charges { $times } times the rent.
    }
card-next-utility = Go on to the next utility. Its owner charges { $times } times a fresh roll.
card-next-cup = Go on to the next cup.
card-collect = Take { $amount } from the bank.
card-pay = Pay { $amount }.
card-collect-each = Take { $amount } from each player.
card-pay-each = Pay each player { $amount }.
card-repairs = Repairs: pay { $house } for each house and { $hotel } for each hotel.
card-pay-per-club = Pay { $amount } for each of your clubs.
card-go-to-jail = Straight to { $square }.
card-go-to-locker-room = Straight to { $square }.
card-jail-card = Keep this card to leave { $square } without paying.
card-gain-star = Take a star token.

holdings-of-monopoly =
    { $you ->
        [yes] My deeds
       *[no] { $name }’s deeds
    }
holdings-of-championspoly =
    { $you ->
        [yes] My clubs
       *[no] { $name }’s clubs
    }
holdings-none-monopoly = No deeds yet.
holdings-none-championspoly = No clubs yet.
holdings-rent = Rent { $amount }
holdings-build =
    { $level ->
        [4] Hotel
       *[other] House
    }
holdings-place = Place here
holdings-sell = Sell
holdings-mortgage = Mortgage
holdings-unmortgage = Lift
holdings-built = Built
holdings-whole-set = The whole { $set } set
holdings-about-build = One tap builds a whole set up evenly. Houses in the bank: { $houses }. Hotels: { $hotels }.
holdings-about-sell-monopoly = The bank pays half a building’s price. Sell evenly across a set.
holdings-about-sell-championspoly = The bank pays half a club’s price, and the club is for sale again.
holdings-about-mortgage = A mortgage pays half the price and stops the rent. Lifting it costs { $percent }% more.
holdings-about-cups = The first to hold { $count } cups at once wins.
holdings-eligible = You can field { $clubs }
holdings-total-cash = Cash
holdings-total-raisable = Could raise
holdings-total-worth = Worth
holdings-total-cards = Get-out cards
holdings-total-stars = Star tokens
holdings-total-cups = Cups
holdings-total-bank = In the bank
holdings-stock-monopoly = houses { $houses }, hotels { $hotels }
holdings-stock-championspoly = star tokens { $stars }
holdings-plan = Raise the cash
holdings-about-plan = The ticked steps cost you least. Change them as you like.
holdings-plan-short = Still { $amount } short.
holdings-plan-enough = After paying you will have { $amount }.
holdings-raise = Raise { $amount }
holdings-step-mortgage = Mortgage
holdings-step-sell-monopoly = Sell one building
holdings-step-sell-championspoly = Sell to the bank

trade-partner = Trade with
trade-with-player = Trade with { $name }
trade-give = You give
trade-get = You get
trade-locked = Built on
trade-key = Completes a set
trade-face = At printed prices: { $amount }
trade-token-name-monopoly = Get-out cards
trade-token-name-championspoly = Star tokens
trade-tokens-monopoly =
    { $count ->
        [one] a get-out card
       *[other] { $count } get-out cards
    }
trade-tokens-championspoly =
    { $count ->
        [one] a star token
       *[other] { $count } star tokens
    }
trade-deeds = { $count } deeds
trade-cash = { $amount }
trade-nothing = nothing
trade-cash-give = I pay
trade-cash-none = No cash
trade-cash-get = I ask for
trade-balance = { $name } has { $amount }
trade-choose = Tick what each side gives.
trade-terms = { $give } for { $get }
trade-completes-yours = It completes your { $set } set.
trade-completes-theirs = It completes { $name }’s { $set } set.
trade-breaks-yours = It breaks up your { $set } set.
trade-stations = You would have { $count } stations, each with a rent of { $amount }.
trade-send = Send to { $name }
trade-offered = { $name } has an offer for { $other }
trade-awaited = Your offer is with { $other }
trade-see = See
trade-see-newer = See the new offer
trade-from = { $name }’s offer
trade-to = Your offer to { $name }
trade-between = { $name }’s offer to { $other }
trade-accept = Accept
trade-counter = Counter
trade-reject = Refuse
trade-amend = Change
trade-withdraw = Withdraw
trade-added = Added
trade-removed = Taken out
trade-was = Was { $before }

story-title = The game’s story
story-failed = The chart and the highlights did not load. { $reason }
story-winner =
    { $you ->
        [yes] You win!
       *[no] { $name } wins!
    }
story-winners = { $names } share the win!
story-ending-bankruptcy = Nobody else is left in the game.
story-ending-cups = Enough cups in the cabinet.
story-ending-time = Ahead when time was called.
story-length =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } in { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
story-cups = Cups: { $count }
story-standings-note = Each amount is a player’s whole worth: cash and all that they own.
story-worth = Fortunes, turn by turn
story-peak = peak { $amount }
story-turn = turn { $turn }
story-moment-first-deed = The first deed
story-moment-trade = The biggest trade
story-moment-first-house = The first house
story-moment-first-hotel = The first hotel
story-moment-auction = The hottest auction
story-moment-rent = The steepest rent
story-moment-cup = A cup
story-moment-out = Out of the game
story-extend-title = That was quick. Play on to { $cups } cups?
story-extend = Play on
story-finish = Finish here
story-host-decides = The host may still play on to { $cups } cups.

odds-title = Where tokens land
odds-legend = Of 100 rolls, how many end here
odds-rare = Rarely
odds-often = Often
odds-chance = { $percent }%
odds-column-level = With
odds-column-rent = Rent per rival’s turn
odds-column-payback = Turns to pay back
odds-level-bare = The deed alone
odds-level-set = The whole set
odds-level-hotel = Hotel
odds-level-owned = { $number } of its kind
odds-never = never
odds-about-monopoly = Long-run averages, solved from this board’s squares and cards. They leave out the Speed Die, and take it that players pay to leave Jail at once. Turns are rivals’ turns.
odds-about-championspoly = Long-run averages, solved from this board’s squares and cards. They count rent alone, and no prizes. Turns are rivals’ turns.
