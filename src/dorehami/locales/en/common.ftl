app-name = Dorehami
game-monopoly = Monopoly
game-championspoly = Championspoly
money-monopoly = M{ $amount }
money-championspoly = G{ $amount }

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
