# The cards and squares that only people's own boards have, and the choices that they open.

card-pay-or-draw = Pay { $amount }, or draw a { $deck } card.
card-roll-again = Roll again.
card-collect-per-club = Take { $amount } for each of your clubs.
card-collect-per-cup = Take { $amount } for each of your cups.
card-lose-star = Give a star token back to the bank.

deed-about-tax-or-share = Pay { $amount }, or { $share } of all that you are worth.
deed-about-bonus = Collect { $amount }.
deed-about-go-to-locker-room = Straight to { $square }, with no salary on the way.
deed-open-to-clubs = For { $clubs }

choice-tax = { $square }: how will you pay?
choice-tax-line = Pay the fixed amount, or { $share } of all that you are worth.
choice-draw = Pay, or try your luck?
choice-draw-line = If you draw, you must do what the card says.
choice-pay = Pay { $amount }
choice-pay-share = Pay { $share }: { $amount }
choice-take-card = Draw { $deck }
ask-waiting-choice = Making a choice.
refusal-no_such_option = There are just two options.
hint-do-choose = Choose “{ $option }”.
hint-cheaper_option = That should cost you less.

log-chose-amount = { $name } chose to pay the fixed amount.
log-chose-percent = { $name } chose to pay by worth.
log-chose-draw = { $name } chose to draw a card.
log-star_lost = { $name } lost a star token.
pay-bonus = landing on { $square }
pay-for_clubs =
    { $count ->
        [one] 1 club
       *[other] { $count } clubs
    }
pay-for_cups =
    { $count ->
        [one] 1 cup
       *[other] { $count } cups
    }
