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

token-0 = Circle
token-1 = Triangle
token-2 = Square
token-3 = Diamond
token-4 = Hexagon
token-5 = Cross
token-6 = Drop
token-7 = Hourglass
