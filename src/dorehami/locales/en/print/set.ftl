# The words that only a printed set has. Its cards and most of its deeds use those of table.ftl.

# Headings of pages.
print-page-rules = Rules
print-page-board = The board, part { $number }
print-page-deeds = Deeds
print-page-cups = Cups
print-page-cards = Cards
print-page-backs = { $fronts }, backs: print this on the back of the page before, or glue the two together
print-page-notes = Money
print-page-tokens = Tokens: fold along the dashes
print-page-buildings = Houses and hotels
print-page-stars = Star tokens

# Under a square's name on the board.
print-square-start = Collect { $amount }
print-square-tax = Pay { $amount }
print-square-tax-or-share = Pay { $amount }, or { $share } of your worth
print-square-bonus = Collect { $amount }
print-square-jail = Just visiting
print-square-locker-room = Miss a turn, or pay { $amount }

# On deeds and cups.
print-deed-set = Set: { $name }
print-deed-no-rent = It charges no rent while this side is up.
print-deed-each-building = Each house or hotel
print-deed-unmortgage = To lift it
print-deed-fresh-roll = Whoever pays rolls the dice afresh.
print-deed-plays-for = Plays for: { $cups }.
print-deed-open-to = Open to { $clubs }.

# Cards that have no text of their own.

# The rules sheet. A paragraph may use any of the edition's amounts as a variable, and the board's own names:
# $start, $jail, $rest, $locker_room and $decks.
print-shuffle = { $deck_count ->
    [0] {""}
    [1] Shuffle the { $decks } cards and lay them face down.
   *[other] Shuffle the { $decks } decks and lay each face down.
}
print-rest = { $rest_count ->
    [0] {""}
   *[other] On { $rest } nothing happens.
}
print-assembly-title = Making the set
print-assembly = Print on one side of A4, at actual size. A page of backs goes on the back of the page before it: turn that over its long edge, or glue the two together. Cut along the lines between the marks. Lay the board's parts out as the map shows, and tape them together from behind. Fold each token into a tent. Card stock lasts longer than paper.
print-cups-for = { $cups } with { $players } players
print-cups-from = { $cups } with { $players } or more players
print-semicolon = {"; "}

print-monopoly-setup-title = Setting up
print-monopoly-setup = You need two dice and 2 to 8 players. Each takes a token and { $starting_cash }. { print-shuffle } The bank keeps the deeds, { $houses } houses and { $hotels } hotels; if its notes run out, write more. The highest roll begins.
print-monopoly-turn-title = A turn
print-monopoly-turn = Roll, move clockwise and do what the square says. Reaching or passing { $start } pays { $salary }. After doubles, roll again, but doubles number { $doubles_to_jail } in one turn sends you to { $jail }.
print-monopoly-buying-title = Buying
print-monopoly-buying = On a deed that nobody owns, buy it at its price or let it go to auction. Everyone may bid, you too. Bids open at { $opening_bid } and rise by at least { $least_raise }; whoever passes is out of that auction.
print-monopoly-rent-title = Rent
print-monopoly-rent = On a rival's deed, pay the rent that it shows. An unbuilt street of a whole colour set charges { $set_rent_times } times as much. Stations and utilities go by how many their owner has, and a utility takes a fresh roll. A mortgaged deed charges nothing.
print-monopoly-cards-title = Cards and taxes
print-monopoly-cards = Obey a card at once and put it under its deck. A card that frees you from { $jail } is kept until you use it. Taxes go to the bank. { print-rest }
print-monopoly-jail-title = { $jail }
print-monopoly-jail = Going there pays no salary and ends your moving. Before you roll you may pay { $bail } or play a card, and take an ordinary turn. Or try for doubles, once a turn: they free and move you, with no further roll. When try number { $jail_tries } fails, pay { $bail } and move by that roll. From there you still collect, bid, build and trade.
print-monopoly-building-title = Building
print-monopoly-building = With a whole colour set and none of it mortgaged, build between rolls, evenly over the set. The fifth building is a hotel, and its four houses go back. What the bank lacks cannot be built, and its last house or hotel is auctioned if several players want it.
print-monopoly-cash-title = Raising cash
print-monopoly-cash = Sell buildings to the bank at half their price, evenly. Once its set has no buildings, mortgage a deed by turning it face down. Lifting the mortgage costs the loan and { $interest_percent }% more.
print-monopoly-trading-title = Trading
print-monopoly-trading = Two players may swap cash, cards for leaving { $jail }, and deeds whose sets have no buildings. Each must give something: there are no loans, gifts or promises. Whoever gets a mortgaged deed pays the bank { $interest_percent }% of the loan, and may then lift it at once for the bare loan.
print-monopoly-bankruptcy-title = Bankruptcy
print-monopoly-bankruptcy = If selling and mortgaging everything cannot cover a debt, you are out. A player whom you owe gets your cash, the cards that you keep and your deeds, mortgaged. If you owe the bank, it auctions your deeds.
print-monopoly-winning-title = Winning
print-monopoly-winning = The last player left wins. If you agree on a time to stop, the greatest worth wins: cash, deeds at their price (half if mortgaged) and buildings at cost.
print-monopoly-speed-die-title = The Speed Die, if you like
print-monopoly-speed-die = Start with { $speed_die_cash } more, and from your first salary roll a third die of another colour. Its 1, 2 or 3 adds to the move. Its 4 is the Bus: move by either white die or by both. On 5 or 6, move by the white dice, settle that square, and go on to the next unowned deed, or failing that the next rival's. On white doubles it is ignored, but three 1s, 2s or 3s take you to any other square. It is not rolled for doubles in { $jail }.

print-championspoly-setup-title = Setting up
print-championspoly-setup = You need one die and 2 to 8 players. Each takes a token and { $starting_cash }, less { $cash_cut } for every player beyond two. Star tokens for each player: { $starting_stars }. { print-shuffle } The bank keeps the clubs, the cups and the other stars; if its notes run out, write more. The highest roll begins.
print-championspoly-turn-title = A turn
print-championspoly-turn = Roll once, move counter-clockwise and do what the square says. Reaching or passing { $start } pays { $salary }. Obey a card at once and put it under its deck.
print-championspoly-buying-title = Buying
print-championspoly-buying = On a club that nobody owns, buy it at its price or let it go to auction. Everyone but you may bid, above half the price. On your own club you may buy one star token for { $star_price }.
print-championspoly-rent-title = Rent
print-championspoly-rent = On a rival's club, pay its rent, or the set's rent if that rival has its whole colour.
print-championspoly-entrants-title = Who plays for a cup
print-championspoly-entrants = Landing on a cup starts a match if you and at least one rival each own a club that may enter. Everyone who has such a club must play, selling other clubs if need be to pay the fee to the bank. The cup's holder plays free, unless it was the holder who landed.
print-championspoly-match-title = The match
print-championspoly-match = The player after you goes first, and you go last. Each picks one club and rolls a die for each of its stars. One star token may be spent, before rolling, for one more die. The highest total takes the prize from the bank, and the cup from whoever has it. Those tied at the top roll their clubs' stars again.
print-championspoly-league-title = A league of your own
print-championspoly-league = If a cup is open to just three clubs and one player owns them all, there is no match and the cup stays where it is. That player gets half the prize: from the bank on landing there, and from any rival who lands there.
print-championspoly-locker-room-title = { $locker_room }
print-championspoly-locker-room = Miss your next turn, or pay { $bail } and roll. Meanwhile you still collect, bid, trade and play for cups.
print-championspoly-trading-title = Selling and trading
print-championspoly-trading = The bank buys a club back for half its price, rounded down to { $note }. Two players may swap cash, clubs and star tokens, but not cups. Whoever gives clubs or tokens must get more than half their price for them.
print-championspoly-bankruptcy-title = Bankruptcy
print-championspoly-bankruptcy = If selling every club cannot cover a debt, you are out. Your clubs are sold, your creditor gets the cash, and your cups and stars go back to the bank.
print-championspoly-winning-title = Winning
print-championspoly-winning = You win by holding enough cups at one time: { $cups_to_win }. The last player left also wins. After a win in under { $extend_minutes } minutes you may agree, once, to play on for one more cup. At { $minutes } minutes the most cups wins, and then the most cash and clubs.
