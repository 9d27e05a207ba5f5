# The page that `dorehami simulate --report` writes.

report-percent = { $value }%
report-share = { $value }% ({ $low } to { $high })
report-turns = { $value } ({ $low } to { $high })
report-points = { $value } points ({ $low } to { $high })
report-comma = {", "}
report-against = against
report-with = { $name } with { $options }
report-about = { $games } { $runs ->
    [1] games
   *[other] games each
} between the bots { $bots }, the seats rotating, with seed { $seed }. Brackets and whiskers are 95% confidence intervals. People play differently from bots, so take the figures as a guide.
report-bot = { $label }
report-place = { $label ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $label }th
}
report-ending = { $label ->
    [bankruptcy] Bankruptcy
    [cups] Cups
    [time] Time called
   *[unfinished] Unfinished
}

report-changes = What changes
report-changes-about = Each verdict is on “{ $after }”, as compared with “{ $before }”.
report-difference = Difference
report-verdict = Verdict
report-change-median = Turns in the median game
report-change-most = Turns that nine games in ten stay within
report-change-ending = Ending: { report-ending }
report-change-place = Wins of whoever plays { report-place }
report-verdict-longer = longer
report-verdict-shorter = shorter
report-verdict-more = more
report-verdict-fewer = fewer
report-verdict-none = no clear difference

report-warnings = Warnings
report-no-warnings = None: the length, the endings, the start order and the deeds are all within bounds.
report-warning-few-games = So few games ({ $games }) show only the largest faults. Play 1,000 or more.
report-warning-short = Games are short: half are over by turn { $turns }, or about { $minutes } minutes.
report-warning-long = Games are long: half are over by turn { $turns }, or about { $minutes } minutes.
report-warning-never-ends = Some games never end: { $share } were stopped after { $rounds } rounds. Higher rents or a lower salary would finish them.
report-warning-clock = The clock decides many games: { $share }.
report-warning-few-cups = Only { $share } of games are won by cups.
report-warning-favoured = Whoever plays { report-place } is favoured: they win { $share }, and { $fair } is fair.
report-warning-held-back = Whoever plays { report-place } is held back: they win { $share }, and { $fair } is fair.
report-holds = { $kind ->
    [sets] builds on
   *[clubs] ends up with
}
report-warning-unused = Hardly anyone { report-holds } { $label }: it happened in { $games } games.
report-warning-strong = { $label } is very strong: whoever { report-holds } it wins { $share }, against { $fair } for the board as a whole.
report-warning-weak = { $label } is very weak: whoever { report-holds } it wins { $share }, against { $fair } for the board as a whole.
report-warning-idle-cup = { $label } hardly matters: the winner holds it in { $share } of games.

report-length = Game length
report-median = The median game takes { $turns } turns: about { $minutes } minutes, at an assumed { $seconds } seconds a turn.
report-histogram = The share of games by their turns
report-histogram-bar = From turn { $label }: { $share }
report-histogram-axis = turns
report-of-games = of { $games } games
report-never = never
report-endings = Endings
report-start-order = Wins by start order
report-fair-line = The dashed line is a fair share.
report-bots = Wins by bot
report-sets = Which sets win games
report-sets-about = How often the player won who first built on the set, of the games in which someone did. The dashed line is any player's chance at the start. Those who are ahead build more, so compare the bars with each other.
report-clubs = Which clubs win games
report-clubs-about = How often the player won who owned the club at the end, of the games in which someone did. The dashed line is any player's chance at the start. Those who are ahead buy more, so compare the bars with each other.
report-cups = Which cups the winner holds
