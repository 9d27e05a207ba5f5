# Decisions.

ask-your-turn = Your turn
ask-roll-again = Doubles! Roll again
ask-roll-line = You stand on { $square }.
ask-roll = Roll
ask-threat = { $name } is one cup from winning.
ask-jailed = You are in { $jail }
ask-jailed-line =
    { $left ->
        [1] Last try: without doubles you pay { $amount } and move.
       *[other] Doubles free you. Tries left: { $left }.
    }
ask-roll-doubles = Roll for doubles
ask-bail = Pay { $amount }
ask-card = Use card
ask-benched = You are on the bench
ask-benched-line = Sit this turn out, or pay and roll.
ask-miss-turn = Miss the turn
ask-end-title = Anything else?
ask-end-line = You can trade before you pass the dice.
ask-end-build = You can afford to build.
ask-end = End turn
ask-star = Buy a star token?
ask-star-line = A token adds one die in one match.
ask-buy = Buy { $square }?
ask-buy-for = Buy for { $amount }
ask-buy-leaves = It leaves you { $amount }.
ask-buy-completes = It completes your { $set } set and leaves you { $amount }.
ask-buy-blocks = It keeps { $name } from a set and leaves you { $amount }.
ask-buy-short-monopoly = You are { $amount } short. You may mortgage or sell first.
ask-buy-short-championspoly = You are { $amount } short. You may sell a club first.
ask-buy-beyond = You are { $amount } short, which is more than you can raise.
ask-to-auction = Auction
ask-decline = Leave it

ask-auction = Auction: { $square }
ask-auction-house = Auction: the last house
ask-auction-hotel = Auction: the last hotel
ask-no-bids = Bids start at { $amount }. Passing is final.
ask-leads =
    { $you ->
        [yes] You lead with { $amount }.
       *[no] { $name } leads with { $amount }.
    }
ask-leader-completes = It would complete their set.
ask-bidder-leads = leading
ask-bidder-in = still in
ask-bidder-out = out
ask-your-bid = Your bid
ask-bid = Bid { $amount }
ask-bid-short = { $amount } short
ask-bid-least = At least { $amount }
ask-bid-most = You have { $amount }
ask-bid-notes = In steps of { $amount }
ask-limit = Limit
ask-limit-means = Name a limit, and the page bids up to it
ask-your-limit = Your limit
ask-bid-up-to = Bid up to { $amount }
ask-limit-set = Bidding for you up to { $amount }. Above that, you pass.
ask-limit-stop = Stop
ask-pass = Pass

ask-debt = You owe { $creditor } { $amount }
ask-debt-covered = For { $reason }.
ask-debt-short = For { $reason }. You are { $amount } short.
ask-pay = Pay { $amount }
ask-plan = To raise { $amount }: { $steps }.
ask-plan-empty = You have ticked nothing to sell or mortgage.
ask-plan-coming = Working out the cheapest way…
ask-plan-buildings =
    { $count ->
        [one] sell a building
       *[other] sell { $count } buildings
    }
ask-plan-sell = sell { $deeds }
ask-plan-mortgage = mortgage { $deeds }
ask-settle = Raise it and pay
ask-edit-plan = Change
ask-ruined = Everything you have comes to { $amount }. Only a trade can save you.
ask-bankrupt = Go bankrupt
ask-bankrupt-sure = { $name }, go bankrupt?
ask-bankrupt-means = You give up all that you have and leave the game. This cannot be undone, but you can stay and watch.
ask-resign = Resign
ask-resign-for = Resign for { $name }
ask-resign-sure = { $name }, resign?
ask-resign-means = You pay what you owe, the rest goes to the bank, and you leave the game. This cannot be undone.

ask-lift = Lift the mortgages now?
ask-lift-line = You have paid the interest. Later you would pay it again.
ask-keep = Keep them mortgaged
ask-place-house = Where does your house go?
ask-place-hotel = Where does your hotel go?
ask-place-line = You pay your bid as you place it.
ask-bus = The Bus: where to?
ask-bus-line = Move by either die, or by both.
ask-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
ask-for-sale = For sale, { $amount }
ask-own = Yours
ask-gain-salary = Salary { $amount }
ask-gain-pot = Pot { $amount }
ask-gain-other = { $amount }
ask-pay-either = Pay { $amount } or { $share }
ask-triple = Triples! Go anywhere
ask-triple-line = Tap a square, or choose from the list.
ask-destination = Where to
ask-goto = Go to { $square }

ask-match = Which club plays?
ask-to-beat = To lead you need { $total } or more.
ask-first-entrant = You roll first. Chances assume that rivals use no token.
ask-fee-short = You are { $amount } short of the fee: sell a club first.
ask-chance = Wins { $chance }
ask-under = under { $chance }
ask-over = over { $chance }
ask-token = Star token: one more die
ask-token-on = With it, the chance is { $chance }.
ask-token-off = Without it, the chance is { $chance }.
ask-enter =
    { $dice ->
        [one] Pay { $amount } and roll 1 die
       *[other] Pay { $amount } and roll { $dice } dice
    }
ask-enter-free =
    { $dice ->
        [one] Roll 1 die: the holder pays no fee
       *[other] Roll { $dice } dice: the holder pays no fee
    }

ask-turn-of = { $name }’s turn
ask-waiting-for = Waiting for { $name }
ask-waiting-roll = About to roll.
ask-waiting-end = Stands on { $square }.
ask-waiting-buy = Thinking about buying { $square }.
ask-waiting-debt = Raising { $amount } for { $creditor }.
ask-waiting-lift = Choosing which mortgages to lift.
ask-waiting-place = Choosing where to build.
ask-waiting-bus = Choosing where to leave the Bus.
ask-waiting-triple = Rolled triples, and may go anywhere.
ask-waiting-match = Choosing a club for { $square }.
ask-hand-to = Hand over to { $name }

banker-undo = Undo the last move
banker-undo-move = Take back: { $move }
banker-redo = Play again: { $move }
banker-undone = Taken back:
banker-ended = { $name } ended the turn.
banker-moved = { $name } made a move.
banker-play-for = Play for { $name }
banker-play-for-offline = { $name } is offline: play for them
banker-host-can-play = { $name } is offline. The host can play for them.
banker-playing-for = You are playing for { $name }
banker-own-seat = Back to my seat
banker-by-host = { $line } (Played by the host.)
banker-dice = What did the dice show?
banker-for-move = { $name } rolls to move.
banker-for-jail = { $name } rolls for doubles.
banker-for-utility = { $name } rolls again, for the rent.
banker-for-match = { $name } rolls { $count } for the match.
banker-for-tie = A tie! { $name } rolls { $count } again.
banker-die = Die { $nth } of { $count }
banker-clear = Start again
banker-card = Which { $deck } card was drawn?

# A trade that is being drafted.

trade-discard = Discard
trade-continue = My draft
trade-look = Look at the board; the draft is kept
trade-rent-of = { $amount } at { $square }
trade-rents = You would collect { $rents }.
trade-mortgaged =
    { $count ->
        [one] { $deeds } is mortgaged: it earns nothing, and you pay { $amount } interest at once.
       *[other] { $deeds } are mortgaged: they earn nothing, and you pay { $amount } interest at once.
    }
trade-price-ask = What would it take?
trade-price-wants = { $name } would agree if you add { $amount }.
trade-price-pays = { $name } would agree, and pay you { $amount }.
trade-price-even = { $name } would agree, with no cash.
trade-price-changed = The game has moved on, and so has { $name }’s price.
trade-price-no = { $name } says no, even for all your cash.
trade-price-no-sale = { $name } will not buy that.
trade-price-random = { $name } answers at random, and has no price.
trade-no-sets = Nobody has a set to build on. It will take a trade.
trade-suggest = Suggest one

holdings-gone = No longer yours
