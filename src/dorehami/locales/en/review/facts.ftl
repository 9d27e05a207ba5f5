# Why a move is good or bad. A hint loads this file alone.

fact-cash = There is { $amount } in hand.
fact-cash_rises = The cash in hand goes from { $before } to { $after }.
fact-short_of_cash = It would take { $amount }, and there is only { $before } in hand.
fact-leaves = Paying { $amount } leaves { $after } in hand.
fact-rent_ahead = Paying for it leaves { $after }, and { $other } charges { $amount } at { $square }.
fact-highest_rent = The highest rent to fear is { $amount }, to { $other } at { $square }.
fact-debt = The debt is { $amount }, and { $after } can be raised in all.
fact-still_worth = There was still { $amount } in cash and property to play with.
fact-turns_left = { $count ->
    [one] Time is about to be called, so nothing can pay for itself.
   *[other] Only about { $count } turns are left to earn the money back.
}
fact-for_sale = { $count ->
    [one] One square is still for sale.
   *[other] { $count } squares are still for sale.
}
fact-earns = { $square } earns { $amount } from each visitor.
fact-earns_by_dice = { $square } earns { $amount } from a visitor on an average roll.
fact-below_price = A bid of { $amount } is below the { $before } that { $square } lists at.
fact-above_price = A bid of { $amount } is above the { $before } that { $square } lists at.
fact-joins_set = { $square } makes it { $count } of the { $total } in its set.
fact-joins_rivals_set = With { $square }, { $other } holds { $count } of the { $total } in its set.
fact-split_set = { $other } already holds part of the set that { $square } is in.
fact-completes_set = { $count ->
    [0] This completes the { $group } set.
    [one] This completes the { $group } set, with the cash for one house.
   *[other] This completes the { $group } set, with the cash for { $count } houses.
}
fact-blocks_set = { $square } is all that { $other } lacks of the { $group } set.
fact-gives_set = { $count ->
    [0] The trade gives { $other } the whole { $group } set.
    [one] The trade gives { $other } the { $group } set, with the cash for one house.
   *[other] The trade gives { $other } the { $group } set, with the cash for { $count } houses.
}
fact-breaks_set = Parting with it breaks up the { $group } set.
fact-trade_prices = At list prices, the trade gives up { $before } and brings in { $after }.
fact-rent_changes = The rent at { $square } goes from { $before } to { $after }.
fact-raises = { $square } raises { $amount }, and its rent goes from { $before } to { $after }.
fact-rivals_near = { $count ->
    [one] A rival is within one roll of { $square }.
   *[other] { $count } rivals are within one roll of { $square }.
}
fact-lands_for_sale = { $square } is for sale at { $amount }.
fact-lands_on_bill = Stopping at { $square } costs { $amount }.
fact-lands_held = { $square } ends the move in { $jail }.
fact-lands_free = No rent is due at { $square }.
fact-option_costs = One option costs { $amount }, and the other { $before }.
fact-option_certain = Paying costs { $amount } for certain, where a card could cost more.
fact-option_draws = A card takes the place of a certain bill of { $amount }.
fact-stronger_in_cups = { $count ->
    [one] This brings a stronger club for one cup.
   *[other] This brings a stronger club for { $count } cups.
}
fact-weaker_in_cups = { $count ->
    [one] Parting with it loses the best club for one cup.
   *[other] Parting with it loses the best club for { $count } cups.
}
fact-rival_stronger_in_cups = { $count ->
    [one] The trade gives { $other } a stronger club for one cup.
   *[other] The trade gives { $other } a stronger club for { $count } cups.
}
fact-match_chance = { $square } wins this match { $chance } of the time.
fact-star_chance = { $square } wins this match { $chance } of the time with a star token, and { $otherwise } without.
fact-stars_held = { $count ->
    [0] No star token is in hand for the next match.
    [one] Only one star token is in hand.
   *[other] { $count } star tokens are in hand.
}
fact-cup_wins = Taking { $square } would win { $other } the game.
