fair-title = Fair dice
fair-check = Check the dice
fair-banker = The dice of this game were rolled on a real table and typed in, so they cannot be checked.
fair-promise = Before the first roll the server sealed a secret, and each player’s browser added randomness of its own. Every die and card follows from these. When the game ends the seal is opened, and this browser redoes every roll.
fair-limit = This shows that no die was changed. It cannot show that whoever runs the server did not look ahead.
fair-passed = The dice were fair
fair-partly = The record agrees with itself
fair-failed = Something does not match
fair-unreadable = The server’s record of this game cannot be read.

fair-seal-passed = The secret fits the seal that this browser saw.
fair-seal-failed = The secret does not fit the seal.
fair-seal-unseen = The secret fits its seal, but this browser did not see the seal during the game.
fair-salt-passed = This browser’s own randomness went into the dice.
fair-salt-failed = This browser’s randomness was left out.
fair-salt-unseen = This browser added no randomness: it had no seat in time for the start.
fair-dice-passed = { $decks ->
    [given] All { $dice } dice follow from the secret. The game began at a position, so its cards are not checked.
   *[shuffled] All { $dice } dice, and the order of the cards, follow from the secret.
}
fair-dice-failed = A die or a card does not follow from the secret.
fair-moves-passed = All { $moves } moves link up, from the first hash that this browser saw to the last.
fair-moves-failed = The moves are not those that this browser saw.
fair-moves-unseen = All { $moves } moves link up, but this browser did not see them played.

fair-spread = Everyone’s dice
fair-spread-note = How often each face came up. With fair dice, about 19 bars in 20 end inside the band.
fair-rolled = { $dice ->
    [one] One die: { $mean }
   *[other] { $dice } dice, average { $mean }
}
fair-face = { $face }: { $count } times, against { $expected } expected
fair-few = Too few to judge
fair-usual = An ordinary spread
fair-rare = A one-in-a-hundred spread

fair-details = The hashes that this browser saw
fair-commitment = The server’s seal
fair-salt = This browser’s randomness
fair-firstHash = First hash
fair-lastHash = Last hash
fair-download = Download the record
fair-download-note = “dorehami verify” checks it against the rules too
