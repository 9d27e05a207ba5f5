# What each bot says when it completes a set, wins a cup, pays or collects a steep rent, or goes out.

# Kaveh is a blunt blacksmith.
says-kaveh-set = Forged, link by link.
says-kaveh-cup = Good metal, this cup.
says-kaveh-pays = A month at the anvil, gone.
says-kaveh-collects = Fair work, fair pay.
says-kaveh-out = Back to the forge, then.

# Shirin is a gracious queen.
says-shirin-set = They do look better together.
says-shirin-cup = It matches my crown.
says-shirin-pays = For that, I expect tea.
says-shirin-collects = How kind. Do come again.
says-shirin-out = A queen knows when to leave.

# Rostam is a boastful champion.
says-rostam-set = Mine, all of it. Who dares pass?
says-rostam-cup = Did anyone doubt it?
says-rostam-pays = A scratch. A deep scratch.
says-rostam-collects = Even my horse eats well tonight.
says-rostam-out = Beaten by dice. Tell no one.

# Tara is easily delighted.
says-tara-set = They match! They all match!
says-tara-cup = So shiny! Can I keep it?
says-tara-pays = Wait, how much?
says-tara-collects = It’s my lucky day!
says-tara-out = That was fun. Again?

# Arash is an archer of few words.
says-arash-set = Right on target.
says-arash-cup = One shot was enough.
says-arash-pays = I misjudged the wind.
says-arash-collects = I can wait. It pays.
says-arash-out = My quiver is empty.

# Mina is a careful bookkeeper.
says-mina-set = Just as I had worked out.
says-mina-cup = I’ll list it under assets.
says-mina-pays = I’ll need a receipt for that.
says-mina-collects = Received, and counted twice.
says-mina-out = I must have dropped a zero.

# Sohrab is young and rash.
says-sohrab-set = And I’m only warming up!
says-sohrab-cup = Wait till Father hears of this!
says-sohrab-pays = I’ll win that back. Just watch.
says-sohrab-collects = Not bad for the new kid, eh?
says-sohrab-out = Any help now comes too late.

# Leyli is a dreamy poet.
says-leyli-set = Together at last.
says-leyli-cup = I’ll put flowers in it.
says-leyli-pays = Farewell, my dear banknotes.
says-leyli-collects = A guest, and with a gift!
says-leyli-out = At least it will make a poem.
