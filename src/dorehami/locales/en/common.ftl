app-name = Dorehami
game-monopoly = Monopoly
game-championspoly = Championspoly

# An amount in a sentence: in each game's usual money, or in an edition's own, which is a sign or a word.
# $prices is "large" on a board that writes its amounts out in full, as 2,000,000.
money-monopoly = M{ $amount }
money-championspoly = G{ $amount }
money-sign = { $currency }{ $amount }
money-word = { $amount } { $currency }
# An amount that stands alone where room is short. It may be shortened already, as 1.2M.
figure-monopoly = M{ $amount }
figure-championspoly = G{ $amount }
figure-sign = { $currency }{ $amount }
figure-word = { $amount }

# Any message may use $jail, $start and $rest, which are the board's own names. These stand in where there is none.
place-jail = Jail
place-start = GO
place-rest = Free Parking

ui-close = Close
ui-cancel = Cancel
ui-back = Back
ui-more = More
ui-less = Less

token-0 = Paykan
token-1 = Pomegranate
token-2 = Cat
token-3 = Samovar
token-4 = Azadi
token-5 = Cypress
token-6 = Goldfish
token-7 = Rakhsh
token-taken = { $token }: { $name } has it
