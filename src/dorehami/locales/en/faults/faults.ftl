# What can be wrong with an edition. A fault's message is `fault-` and its code. It stands after the name of
# its field or file, and is followed by `fault-near` if its data has a $near.

fault-place-line = line { NUMBER($at, useGrouping: 0) }
fault-place-row = row { NUMBER($at, useGrouping: 0) }
fault-place-cell = cell { $at }
fault-near = (did you mean "{ $near }"?)
fault-found = { $type ->
    [text] "{ $found }"
    [number] { NUMBER($found, useGrouping: 0) }
    [huge] a number that large
    [list] a list
    [table] a table
    [nothing] nothing
   *[other] { $found }
}
fault-too-many-faults = checking stopped after { $most } faults

# The file as a whole.
fault-not-a-path = an edition is a built-in name or a file's path
fault-unknown-edition = unknown edition { $name }: no such file, and none of { $known }
fault-unreadable-file = cannot be read: { $reason }
fault-file-too-large = is larger than { $most } KB, the most that an edition may be
fault-empty-file = is empty
fault-not-unicode = is not Unicode text or an xlsx workbook: if it is a TOML or CSV file, save it again as UTF-8 (in Excel, "CSV UTF-8")
fault-old-excel = is an old or password-protected Excel file: save it as a plain xlsx
fault-damaged-workbook = is not an xlsx workbook or an ods one, or is damaged: save it again as xlsx
fault-unpacks-too-large = unpacks to more than { $most } MB: copy the board to a new workbook
fault-too-many-formatted-cells = has too many cells, counting formatted ones: copy the board to a new workbook
fault-too-many-characters = has more than { $most } characters in its cells
fault-too-many-rows = has more than { $most } rows
fault-too-many-data-rows = has more than { $most } rows of data
fault-too-many-cells = has more than { $most } filled cells
fault-too-many-entries = has more than { $most } keys and items
fault-nested-too-deep = is nested more than { $most } deep
fault-open-quote = has a cell of more than { $most } characters: close its quotes
fault-not-toml = is not TOML: { $reason }
fault-toml-syntax = { $hint ->
    [comma] is not TOML at column { $column }: { $reason } (in a list, write 1200 or 1_200 with no comma)
    [quotes] is not TOML at column { $column }: { $reason } (text needs straight quotes, "like these")
   *[none] is not TOML at column { $column }: { $reason }
}
fault-json-syntax = is not JSON at column { $column }: { $reason }
fault-newer-format = format { fault-found } is newer than this Dorehami, which reads { $most }: upgrade it
fault-altered = is not as Dorehami wrote it
fault-edition-too-large = the edition is too large: with all its names and texts it takes { $kilobytes } KB, and may take { $most }: shorten its texts, or use fewer cards or languages

# A sheet's rows and cells.
fault-no-header = has no header row with "section" and "kind": start from a sheet made by `dorehami new`
fault-misspelt-column = unknown column { fault-found }
fault-column-twice = the column { fault-found } is there twice
fault-unknown-section = the section must be one of { $known }, not { fault-found }
fault-edition-row = the sheet needs just one row of the section "edition", with its name, game and format
fault-card-without-deck = a card needs a deck
fault-row-without-id = needs an id
fault-id-twice = { fault-found } is given twice
fault-amount-row = needs an id and an amount, and nothing else
fault-square-ids = squares must be numbered 0 to { $last } in the id column, each once, or not at all: this one has { fault-found }
fault-no-such-id = no square has { fault-found } in the id column
fault-plain-and-by-language = fill either "{ $key }" or its columns by language, not both
fault-date-or-truth = was turned into a date or a truth value: format the cell as text, and type it again
fault-formula-without-result = is a formula with no result: open and save the workbook
fault-failed-formula = is a formula that failed, and shows { fault-found }: mend it, or type the value

# One value.
fault-missing = is missing
fault-missing-either = is missing: give { $key } or { $other }
fault-not-together = cannot be given together with { $key }
fault-given-twice = is given twice
fault-unknown-key = unknown key (known here: { $known })
fault-misspelt-key = unknown key
fault-too-many-keys = must have at most { $most } keys, not { NUMBER($count, useGrouping: 0) }
fault-not-a-table = must be a table of keys and values, not { fault-found }
fault-not-a-list = must be a list of { $items }, not { fault-found }
fault-wrong-count = must have { $most } { $items }, not { NUMBER($count, useGrouping: 0) }
fault-count-out-of-range = must have { $least } to { $most } { $items }, not { NUMBER($count, useGrouping: 0) }
fault-not-a-number = must be a whole number, not { fault-found }
fault-ambiguous-number = in { fault-found } the dot may mark thousands or a fraction: write the number without it
fault-out-of-range = must be from { $least } to { $most }, not { fault-found }
fault-not-in-notes = must be a multiple of the smallest note, { $note }, not { fault-found }
fault-not-text = must be text in quotes, not { fault-found }
fault-wrong-length = must have 1 to { $most } characters, not { NUMBER($count, useGrouping: 0) }
fault-control-character = must be free of control characters, not { fault-found }
fault-comma-in-id = must be free of commas and line breaks, not { fault-found }
fault-not-a-language = must be a language's code, such as en or fa, not { fault-found }
fault-unknown-word = must be one of { $known }, not { fault-found }
fault-unknown-colour = must be one of { $known } or #rrggbb, not { fault-found }
fault-not-a-kit = must be one or two colours (#rrggbb, or { $colours }), and after two perhaps a pattern ({ $patterns }), not { fault-found }
fault-no-such-square = no square is named { fault-found }
fault-ambiguous-square = squares { $squares } are all named { fault-found }: give the number of one

# The board.
fault-first-not-start = square 0 must be the "start", not "{ $kind }"
fault-second-of-kind = a board has one { $kind }, and square { $square } is it
fault-no-jail = the board has no "jail" square, which rolling doubles can lead to
fault-nothing-to-buy = the board has nothing to buy
fault-needs-kind = needs a "{ $kind }" square, and the board has none
fault-too-few-rents = needs { $least } numbers, one for each { $kind } owned, not { $count }
fault-group-is-a-kind = { fault-found } is a kind: choose another id
fault-empty-group = no square is in the group { fault-found }
fault-no-such-deck = there is no deck { fault-found }
fault-only-jail-cards = has only Jail cards, so it is empty once they are held
fault-card-twice = { fault-found } is in this deck twice
fault-past-the-board = must be at most { $most } on a board of { $count } squares, not { fault-found }
fault-endless-loop = its cards send a player round in an endless loop (card squares { $squares })
fault-endless-rolls = a turn could never end: every roll earns another (card squares { $squares })
fault-long-chain = { $count } of its cards lead to a card square, so one move could draw a chain of up to { $draws } cards; a chain may have { $most }: send fewer cards to card squares
fault-very-long-chain = { $count } of its cards lead to a card square, so one move could draw a chain of a million or more cards; a chain may have { $most }: send fewer cards to card squares
fault-too-few-stars = must be at least { $least }, which { $players } players start with
fault-too-little-cash = must be at least { $least }, which cash_cut takes from it for { $players } players
fault-stars-out-of-order = must be the fewest stars and then the most
fault-cup-without-clubs = no club can enter this cup
fault-cup-with-one-club = only one club can enter this cup, and a match needs two
fault-too-few-cups = a win takes { $least } cups, and the board has { $count }: add cups, or lower this
fault-not-a-club = square { $square } is not a club
fault-club-twice = the club of square { $square } is listed twice

# Warnings. The board can be played in spite of them.
fault-column-left-out = the unknown column { fault-found } was left out
fault-column-repeated = the column { fault-found } was left out, because another one already gives "{ $key }"
fault-column-unreadable = the column { fault-found } was left out, because the sheet has faults if it is read as "{ $key }"
fault-column-without-heading = column { $column } was left out, because it has no heading
fault-label-of-another = { fault-found } is the label of square { $labelled }, so this leads there, although square { $named } now has that name
fault-lost-letters = letters were lost in saving, as in "{ $text }" (names and texts like it: { $count }). Type them again, and save as xlsx or as "CSV UTF-8"
fault-unused-deck = no square or card draws from the deck "{ $deck }"
fault-falling-rent = { $kind ->
    [street] the rent falls from { $before } to { $after } as houses rise
   *[other] the rent falls from { $before } to { $after } as more are owned
}
fault-odd-figure = { $figure } is far from the others, which are around { $usual }. Write a large amount in full, or as 200k or 2 million: M is the money's sign
fault-cash-buys-nothing = players start with { $cash }, and the cheapest deed costs { $price }
fault-groups-alike = the group "{ $group }" is not the group "{ $other }": spell them alike if they are one set
fault-set-of-one = this is the only square in the group "{ $group }", so it is a whole set by itself
fault-stale-text-square = the text does not name "{ $name }", where the card leads. Write { "{" }square{ "}" } in it, and it will follow the square
fault-stale-text-figure = the text says { $said }, but the card's figure is { $figure }. Mend the text or empty it; { "{" }amount{ "}" } in a text follows the card's amount
fault-stale-short = "{ $old }" does not look like a short name for "{ $name }": if a rename left it behind, change it or empty it
fault-stale-name = "{ $old }" seems left behind by the rename to "{ $name }": translate the new name, or empty this one
fault-starter-name = "{ $old }" is still the starter's name, beside "{ $name }" (names like it: { $count }): translate them, or empty them

# The lobby's upload, and `dorehami check`.
check-warnings = { $count ->
    [one] One thing looks like a slip. The board can be played as it is.
   *[other] { $count } things look like slips. The board can be played as it is.
}
check-warning = warning
check-no-faults = No faults.
check-board = { $name }: a { $game ->
    [monopoly] Monopoly
   *[championspoly] Championspoly
} board of { $count } squares
check-kind = { $kind } { $count }
check-squares = Squares: { $list }
check-deeds = Deeds: { $count }, priced { $least } to { $most }; groups: { $groups }
check-cards = Cards: { $list }
check-no-cards = Cards: none
check-amounts = Amounts: { $list }
check-usual-amounts = Amounts: as in the rules
check-comma = {", "}
