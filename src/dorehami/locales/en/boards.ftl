# The player's own boards, as the first page and a lobby show them.

boards-title = My boards
boards-invite = Make your own town, or enter the box on your shelf
boards-unnamed = My board
boards-facts = { $game }, { $count } squares
boards-faulty = This board has faults. Mend them in the editor first.
boards-copy-table = Edit a copy of this table's board
boards-make = Make or edit a board
boards-restored = { $count ->
    [one] One board is back.
   *[other] { $count } boards are back.
}
