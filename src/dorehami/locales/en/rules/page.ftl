rules-title = How to play { $game }
rules-game = Game
rules-contents = Chapters
rules-short = In one minute
rules-short-monopoly-1 = Roll the dice and walk round the board, buying the streets that you land on.
rules-short-monopoly-2 = Whoever lands on your street pays you rent. Collect a whole colour and build houses, and the rent soars.
rules-short-monopoly-3 = A player who cannot pay is out. The last one left wins.
rules-short-championspoly-1 = Roll the die and walk round the board, buying the football clubs that you land on.
rules-short-championspoly-2 = Land on a cup and your club plays for it, rolling one die for each of its stars.
rules-short-championspoly-3 = Hold enough cups at the same time and you win.
rules-relax = You need not learn any of this first: the game offers only what is allowed, and does the sums.
rules-number = Rule { $number }
rules-ruling = Our ruling
rules-rulings = marks what we decided ourselves, where the printed rulebook is silent or unclear. Amounts are those of the built-in boards.

rules-chapter-start = Getting started
rules-chapter-turn = Your turn
rules-chapter-buy = Buying and auctions
rules-chapter-rent = Rent
rules-chapter-cards = Cards
rules-chapter-jail = Jail
rules-chapter-build = Houses and hotels
rules-chapter-mortgage = Mortgages
rules-chapter-trade = Trading
rules-chapter-side = What you can do, and when
rules-chapter-debt = When the money runs out
rules-chapter-end = Winning
rules-chapter-speed = The Speed Die
rules-chapter-house = House rules
rules-chapter-clubs = Clubs
rules-chapter-cups = Cup matches
rules-chapter-stars = Star tokens

rules-figure-start = Every player has a token and a colour of their own.
rules-figure-turn = Roll 3, walk three squares. Passing the start pays your salary.
rules-figure-buy = Nobody has to pay the printed price: in an auction the highest bid takes the deed.
rules-figure-rent = One street of a colour earns its rent. Own them all, and each earns double.
rules-figure-cards = A card may pay you, charge you or move you.
rules-figure-jail = Three ways out: pay, play a get-out card, or roll doubles.
rules-figure-build = Build evenly: no street may be two houses ahead of another of its colour.
rules-figure-mortgage = A mortgage brings in half the price. Lifting it costs a tenth more.
rules-figure-trade = A good trade completes a colour for both sides.
rules-figure-debt = Cash, plus what selling brings in, must cover the debt.
rules-figure-last = The last player left wins.
rules-figure-speed = The Speed Die’s six faces: 1, 2, 3, the Bus and Mr. Monopoly twice.
rules-figure-clubs = More stars cost more, and roll more dice.
rules-figure-cups = Four stars against three: the favourite can still lose.
rules-figure-stars = A star token adds one die to one match.
rules-figure-target = The cups that you need, by the number of players.
rules-figure-salary = Start

rules-side-note = You need not wait for your turn, and { $game ->
    [championspoly] the Locker Room
   *[monopoly] Jail
} does not stop you. What is open depends on what the game is waiting for. You can always reject or withdraw an offer.
rules-side-waiting = Waiting for
rules-side-build = Build, lift a mortgage
rules-side-trade = Trade
rules-side-raise = { $game ->
    [championspoly] Sell
   *[monopoly] Sell, mortgage
}
rules-side-roll = A roll, or a turn’s end
rules-side-buy = A purchase or a debt
rules-side-auction = { $game ->
    [championspoly] An auction
   *[monopoly] A deed’s auction, a Speed Die choice, or mortgages just received
}
rules-side-building = A building’s auction or placing
rules-side-match = A cup match
rules-side-yes = Yes
rules-side-no = No
rules-side-entrant = Only the entrant whose go it is
rules-side-ruling = The rulebook says “at any time”. We stop short of letting anyone change a rent once the dice are seen.
rules-house-note = The rulebook advises against these, so each is off until the host turns it on. They mix freely.

rules-G1-title = Who begins
rules-G1 = Two to eight people play, each with a token. Everyone rolls, the highest roll begins, and turns then go round the table.
rules-G1-ruling = Players who tie for the highest roll again.{ $game ->
    [championspoly] {""}
   *[monopoly] {" "}Monopoly too seats two to eight.
}
rules-G2-title = Roll, act, end
rules-G2 = Roll, move, and deal with the square that you reach. When you have done all that you want, end your turn.
rules-G2-ruling = Salary, rent, taxes and cards are paid by themselves. Nobody has to remember to ask.
rules-G3-title = Salary
rules-G3 = Each time that you move forward onto or past the start, the bank pays you { $salary }. { $game ->
    [championspoly] {""}
   *[monopoly] Being sent to Jail pays nothing.
}
rules-G3-ruling = { $game ->
    [championspoly] Moving backwards, or being sent to the Locker Room, pays nothing.
   *[monopoly] Moving backwards pays nothing either.
}
rules-G4-title = Drawing a card
rules-G4 = Do what the card says, at once. If it moves you, the new square counts just as if you had rolled your way there. The card goes under its pile, which is shuffled only at the start.
rules-G4-ruling = The rulebook lists no cards, so we wrote our own.
rules-G5-title = Buy it or let it go
rules-G5 = Land on a deed that nobody owns and you may buy it at its price. You may raise cash first. If you don’t want it, it goes to auction.
rules-G6-title = How an auction runs
rules-G6 = There are no turns: anyone who is not leading may bid higher, or pass. When everyone else has passed, the leader pays and takes the deed. If nobody bids, the bank keeps it.
rules-G6-ruling = You cannot bid more than your cash, and once you pass you are out of that auction.
rules-G7-title = Debts
rules-G7 = If your cash is too little for a payment, the game waits while you raise the rest, and then you pay it all at once. You can go bankrupt only if giving up everything to the bank would still not cover it.
rules-G8-title = Cards that involve everyone
rules-G8 = When a card has you pay, or collect from, every player, you settle with them one by one, starting with the player after you.
rules-G8-ruling = If someone goes out on the way, the payments to or from them are dropped.
rules-G9-title = Making a trade
rules-G9 = Two players swap things on the spot. Each gives something and only one may give cash, so there are no gifts, loans or promises. You can have one open offer to each player; a new one replaces it. The game goes on while an offer waits, and checks it again when it is accepted.
rules-G9-ruling = An offer lapses if one of its deeds changes hands{ $game ->
    [championspoly] {""}
   *[monopoly] , is mortgaged or has its mortgage lifted
}, or if either player goes out.
rules-G10-title = Trading while in debt
rules-G10 = A trade can be your way out of a debt.
rules-G10-ruling = It is allowed only if you could pay the debt afterwards, so nobody can hand their property to a friend on the way out.
rules-G11-title = The bank
rules-G11 = The game is the banker: it pays salaries, sells deeds and runs the auctions.
rules-G11-ruling = The bank never runs out of money.
rules-G12-title = The last one left
rules-G12 = When everyone else is out, you have won.
rules-G12-ruling = The game stops as soon as the bankrupt’s property has passed. Any auction or fee still to come is forgotten.
rules-G13-title = Resigning
rules-G13 = You may resign while the game waits for a roll or for a turn’s end, or when you are in debt.
rules-G13-ruling = If you cannot pay your debt, that is bankruptcy. Otherwise you pay what you owe, and the rest goes back to the bank.
rules-G14-title = When time is up
rules-G14 = If the table has a game clock, the game ends when it runs out.
rules-G14-ruling = The turn under way is finished first. Players tied at the top share the win.
rules-G15-title = Halves
rules-G15 = Half a price does not always come out even.
rules-G15-ruling = It is rounded down to the smallest note, for each { $game ->
    [championspoly] club
   *[monopoly] deed or building
} by itself.
