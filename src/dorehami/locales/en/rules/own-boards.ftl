rules-chapter-own = On boards of your own
rules-side-choice = A choice on a tax or a card

rules-E1-title = Choices
rules-E1 = Some taxes let you pay either a fixed amount or a share of all that you are worth as you land. Some cards let you either pay or draw from a pile, and then you obey the card that you drew. You may choose a payment that your cash does not cover, and raise the money afterwards.
rules-E1-ruling = The rulebooks have none of the cards and squares in this chapter, and neither do the built-in boards. They are here so that you can copy a real box. A share is rounded down to the smallest note.
rules-E2-title = Rolling again
rules-E2 = { $game ->
    [championspoly] A card may give you one more roll in the same turn, unless you end up in the Locker Room.
   *[monopoly] A card may give you one more roll, even if you have just left Jail or rolled a triple. It comes after any move with Mr. Monopoly. With doubles you still get just one more roll, the card does not count as doubles, and going to Jail cancels it.
}
rules-E3-title = Other cards and squares
rules-E3 = A card may move you some squares forward, with your salary if you pass the start, or back to a square, with none. On a bonus square the bank pays you.{ $game ->
    [championspoly] {" "}A card may pay you for each club or cup, or take a star token. A square may be a tax or send you to the Locker Room, and a cup may name the clubs that can enter it.
   *[monopoly] {""}
}
